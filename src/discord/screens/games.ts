import { isWaitingFor, nameOf } from "../../games/players.ts";
import type { Match } from "../../store/match.ts";
import { channelLink, timestamp } from "../../text/mentions.ts";
import { mapName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, type Text } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import { pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";

const GAMES_PER_PAGE = 8;

/** The person's games in this server: those that wait for them first, the most urgent foremost. */
export function gamesScreen({ world, userId, guildId }: Request, wanted: number): Screen {
  const urgency = (match: Match): number =>
    isWaitingFor(match, userId) ? (match.timer?.deadline ?? Number.MAX_SAFE_INTEGER - 1) : Number.MAX_SAFE_INTEGER;
  const games = world.store.matches.openOf(userId, guildId).toSorted((a, b) => urgency(a) - urgency(b));
  if (games.length === 0) return { text: say("games.none") };
  const page = pageOf(games, GAMES_PER_PAGE, wanted);
  const title = (match: Match): Text => match.name ?? mapName(world.store.maps.get(match.board));
  const entries = page.items
    .filter(({ status }) => status !== "lobby")
    .map((match) => ({ label: title(match), details: standing(match, userId), action: control("panel", match) }));
  const rows = page.items.map((match) => {
    const deadline = match.timer?.deadline;
    return dotted([
      channelLink(match.channelId),
      title(match),
      standing(match, userId),
      deadline ? say("due", { when: timestamp(deadline) }) : false,
    ]);
  });
  return {
    text: lines([bold(say("games.title")), ...rows, pageNote(page)]),
    rows: [{ placeholder: say("games.open"), entries }, pageButtons(page, (to) => control("games", null, to))],
  };
}

function standing(match: Match, userId: string): Phrase {
  if (match.status === "lobby") return say("games.lobby");
  if (match.status === "paused") return say(match.pause === "stranded" ? "games.stranded" : "panel.paused");
  const round = say("round", { round: match.progress.round });
  return dotted([
    isWaitingFor(match, userId)
      ? bold(say("panel.your-turn"))
      : say("panel.waiting", { who: nameOf(match, match.progress.seat) }),
    round,
  ]);
}
