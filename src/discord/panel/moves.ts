import { MONEY_PER_ACTION } from "../../engine/numbers.ts";
import { castOf, isWaitingFor } from "../../games/players.ts";
import type { PlayerView } from "../../games/sitting.ts";
import { act, type Decision, type Report, undo } from "../../games/turns.ts";
import type { Match } from "../../store/match.ts";
import { Denial } from "../../text/denial.ts";
import { wordEvent } from "../../text/events.ts";
import { channelLink } from "../../text/mentions.ts";
import { contractName } from "../../text/names.ts";
import { allOf, lines, type Phrase, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { gameWithId, type Request, sitAt } from "../request.ts";
import { channelUrl, type Screen, withNote } from "../screen.ts";
import { drawButton, homeScreen } from "./home.ts";
import { backButton, confirmButton, mayTake, tip } from "./parts.ts";

/** Makes a move and shows what follows. With `version`, the move is made only if the game has not changed since. */
export function play(
  request: Request,
  match: Match,
  decide: (player: PlayerView) => Decision,
  version?: number,
): Screen {
  const { world, userId } = request;
  sitAt(request, match);
  const report = act(world, match.id, userId, (player) => {
    requireVersion(player, version);
    return decide(player);
  });
  const after = gameWithId(request, match.id);
  if (after.status !== "playing") return { text: lines([wordReport(request, after, report), say("panel.game-over")]) };
  const player = sitAt(request, after);
  const drawn = player.view.hand.filter(({ id }) => report.drawn.includes(id)).map(contractName);
  const news = lines([
    wordReport(request, after, report),
    drawn.length > 0 && say("panel.drew", { cards: allOf(drawn) }),
  ]);
  return withNote(player.onTurn ? homeScreen(request, player) : doneScreen(request, after), news);
}

export function takeBack(request: Request, match: Match, version?: number): Screen {
  const event = undo(request.world, match.id, request.userId, (player) => requireVersion(player, version));
  const player = sitAt(request, gameWithId(request, match.id));
  return withNote(homeScreen(request, player), say("panel.undone", { deed: wordEvent(event, player.cast) }));
}

/** The question before a tap that cannot be undone. */
export function askScreen(player: PlayerView, action: "draw" | "money"): Screen {
  const { match, view } = player;
  if (!mayTake(player, action)) throw new Denial(say("panel.stale"));
  if (action === "money") {
    const confirm = confirmButton(player, control("money", match), true);
    return { text: say("ask.money", { money: MONEY_PER_ACTION }), rows: [[confirm, backButton(player)]] };
  }
  return { text: say("ask.draw", { deck: view.deckSize }), rows: [[drawButton(player), backButton(player)]] };
}

function requireVersion({ match }: PlayerView, version: number | undefined): void {
  if (version !== undefined && version !== match.version) throw new Denial(say("panel.stale"));
}

function wordReport({ world }: Request, match: Match, { events }: Report): Phrase {
  const cast = castOf(world, match);
  return lines(
    events.map((event, n) =>
      event.did === "skip" && n > 0
        ? say("panel.bonus-unusable", { bonus: say(`bonus.${event.bonus}`) })
        : say("panel.did", { deed: wordEvent(event, cast) }),
    ),
  );
}

function doneScreen(request: Request, match: Match): Screen {
  const { world, userId, guildId } = request;
  const advice = !world.store.preferences.person(userId).quiet && tip(request, "settings");
  const next = world.store.matches
    .openOf(userId, guildId)
    .find((other) => other.id !== match.id && isWaitingFor(other, userId));
  return {
    text: lines([
      say("panel.turn-over"),
      next && say("panel.next-game", { where: channelLink(next.channelId) }),
      advice,
    ]),
    rows: [
      [
        next && { label: say("button.next-game"), style: "primary", action: control("panel", next) },
        next && { label: say("button.go-there"), action: channelUrl(next) },
        { label: say("button.plan"), action: control("panel", match) },
        advice && { label: say("button.settings"), action: control("settings") },
      ],
    ],
  };
}
