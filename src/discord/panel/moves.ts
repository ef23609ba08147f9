import { MONEY_PER_ACTION } from "../../engine/numbers.ts";
import type { Decision, GameRef, GameView, PlayerView, Report } from "../../games/index.ts";
import { Denial } from "../../text/denial.ts";
import { wordEvent } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { channelLink } from "../../text/mentions.ts";
import { contractName } from "../../text/names.ts";
import { allOf, lines, type Phrase, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import { gameHere } from "../request.ts";
import { channelUrl, type Screen, withNote } from "../screen.ts";
import { backButton, confirmButton } from "./buttons.ts";
import { drawButton, homeScreen } from "./home.ts";
import { withTip } from "./tips.ts";
import { mayTake } from "./turn.ts";

/** Makes a move and shows what follows. With a version, the move is made only if the game has not changed since. */
export function play(request: Request, ref: GameRef, decide: (player: PlayerView) => Decision): Screen {
  const { games } = request;
  const before = games.prepareMove(ref);
  const report = games.act(before.game, decide(before));
  const after = games.game(ref.id);
  if (after.status !== "playing") return { text: lines([wordReport(after, report), say("panel.game-over")]) };
  const player = games.watch(ref.id);
  const drawn = player.view.hand.filter(({ id }) => report.drawn.includes(id)).map(contractName);
  const news = lines([wordReport(after, report), drawn.length > 0 && say("panel.drew", { cards: allOf(drawn) })]);
  return withNote(player.onTurn ? homeScreen(request, player) : doneScreen(request, after), news);
}

/** The same by a typed command, in this channel's game. */
export function playHere(request: Request, decide: (player: PlayerView) => Decision): Screen {
  return play(request, { id: gameHere(request).id }, decide);
}

export function takeBack(request: Request, ref: GameRef): Screen {
  const event = request.games.undo(ref);
  const player = request.games.watch(ref.id);
  return withNote(homeScreen(request, player), say("panel.undone", { deed: wordEvent(event, castOf(player.game)) }));
}

/** The question before a tap that cannot be undone. */
export function askScreen(player: PlayerView, action: "draw" | "money"): Screen {
  const { game, view } = player;
  if (!mayTake(player, action)) throw new Denial(say("panel.stale"));
  if (action === "money") {
    const confirm = confirmButton(player, control("money", game), true);
    return { text: say("ask.money", { money: MONEY_PER_ACTION }), rows: [[confirm, backButton(player)]] };
  }
  return { text: say("ask.draw", { deck: view.deckSize }), rows: [[drawButton(player), backButton(player)]] };
}

function wordReport(game: GameView, { events }: Report): Phrase {
  const cast = castOf(game);
  return lines(
    events.map((event, n) =>
      event.did === "skip" && n > 0
        ? say("panel.bonus-unusable", { bonus: say(`bonus.${event.bonus}`) })
        : say("panel.did", { deed: wordEvent(event, cast) }),
    ),
  );
}

function doneScreen(request: Request, game: GameView): Screen {
  const { games, userId } = request;
  const { quiet, tips } = games.personalSettings();
  const advice = !quiet && !tips.includes("settings");
  const [next] = games
    .gamesOf()
    .filter(({ id, waitsFor }) => id !== game.id && waitsFor === userId)
    .toSorted((a, b) => a.id - b.id);
  return withTip(request, advice && "settings", {
    text: lines([say("panel.turn-over"), next && say("panel.next-game", { where: channelLink(next.channelId) })]),
    rows: [
      [
        next && { label: say("button.next-game"), style: "primary", action: control("panel", next) },
        next && { label: say("button.go-there"), action: channelUrl(next) },
        { label: say("button.plan"), action: control("panel", game) },
        advice && { label: say("button.settings"), action: control("settings") },
      ],
    ],
  });
}
