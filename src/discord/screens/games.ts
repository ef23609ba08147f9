import { must } from "../../engine/lists.ts";
import type { GameView } from "../../games/index.ts";
import { hasChannel } from "../../games/index.ts";
import { gameTitle, nameOf } from "../../text/games.ts";
import { channelLink, timestamp } from "../../text/mentions.ts";
import { wordMotion } from "../../text/news.ts";
import { bold, dotted, lines, type Phrase, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import { pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";
import { findButton } from "./find.ts";
import { homeButton } from "./start/button.ts";
import { watchButton } from "./watch.ts";

const GAMES_PER_PAGE = 8;
const MOST_QUESTIONS = 4;

/** The person's games in this server: those that wait for them first, the most urgent foremost. */
export function gamesScreen(request: Request, wanted: number): Screen {
  const { userId } = request;
  const { games, questions: open } = request.games.looking.agenda();
  const asked = open.slice(0, MOST_QUESTIONS);
  if (games.length + asked.length === 0)
    return { text: say("games.none"), rows: [[findButton(), watchButton(), homeButton()]] };
  const page = pageOf(games, GAMES_PER_PAGE, wanted);
  const entries = page.items
    .filter(({ status, purpose }) => status !== "lobby" || purpose)
    .map((game) => ({ label: gameTitle(game), details: wordStanding(game, userId), action: control("panel", game) }));
  const rows = page.items.map((game) => {
    const deadline = game.deadline;
    return dotted([
      game.purpose ? say("games.private") : channelLink(hasChannel(game) ? game.channelId : must(game.parentId)),
      gameTitle(game),
      wordStanding(game, userId),
      deadline ? say("due", { when: timestamp(deadline) }) : false,
    ]);
  });
  const questions = (page.index === 0 ? asked : []).map(({ id, matchId, motion }) => {
    const game = request.games.looking.game(matchId);
    return {
      line: dotted([channelLink(game.channelId), gameTitle(game), say("games.asked", { what: wordMotion(motion) })]),
      entry: {
        label: gameTitle(game),
        details: say(`games.${motion.kind === "replace" ? "offer" : "vote"}`),
        action: control("proposal", game, id),
      },
    };
  });
  return {
    text: lines([bold(say("games.title")), ...questions.map(({ line }) => line), ...rows, pageNote(page)]),
    rows: [
      { placeholder: say("games.answer"), entries: questions.map(({ entry }) => entry) },
      { placeholder: say("games.open"), entries },
      [...pageButtons(page, (to) => control("games", null, to)), watchButton(), homeButton()],
    ],
  };
}

export function wordStanding(game: GameView, userId: string): Phrase {
  if (game.status === "lobby") return say("games.lobby");
  const own = game.players[game.seat ?? -1];
  if (own?.presence === "away") {
    return dotted([
      say("games.seat-kept"),
      own.turnsLeft !== null && say("games.turns-left", { turns: own.turnsLeft }),
    ]);
  }
  if (game.status === "paused") return say(game.pause === "stranded" ? "games.stranded" : "panel.paused");
  const round = say("round", { round: game.round });
  return dotted([
    game.waitsFor === userId ? bold(say("panel.your-turn")) : say("panel.waiting", { who: nameOf(game, game.mover) }),
    round,
  ]);
}
