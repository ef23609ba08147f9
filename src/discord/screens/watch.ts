import { sum } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { type GameView, isUnderWay, type Watchable } from "../../games/index.ts";
import { changedBy } from "../../render/picture.ts";
import { castOf, gameTitle } from "../../text/games.ts";
import { wordGist } from "../../text/gists.ts";
import { seatIcon } from "../../text/icons.ts";
import { channelLink } from "../../text/mentions.ts";
import { seatName } from "../../text/names.ts";
import { bold, dotted, joined, lines, type Phrase, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { touchBoardButton } from "../panel/buttons.ts";
import type { Request } from "../request.ts";
import { type Button, pageButtons, pageNote, type Screen } from "../screen.ts";
import { resultScreen } from "./result.ts";
import { homeButton } from "./start/button.ts";

export function watchButton(): Button {
  return { label: say("button.watch"), action: control("watch-list") };
}

export function watchListScreen({ games }: Request, wanted: number): Screen {
  const { games: items, page: index, pages: count } = games.looking.watchList(wanted);
  if (items.length === 0) return { text: say("watch.none"), rows: [[homeButton()]] };
  const page = { items, index, count };
  return {
    text: lines([bold(say("watch.title")), pageNote(page)]),
    blocks: items.map((it) => ({
      text: lines([dotted([it.appeal && bold(say(`watch.${it.appeal}`)), gameTitle(it.game)]), small(wordState(it))]),
      button: {
        label: say("button.watch"),
        style: it.appeal ? "primary" : undefined,
        action: control("watch", it.game),
      },
    })),
    rows: [[...pageButtons(page, (to) => control("watch-list", null, to)), homeButton()]],
  };
}

/** The board as the last turn left it. Once the game has ended, its result. */
export function watchScreen(request: Request, game: GameView): Screen {
  if (!isUnderWay(game)) return resultScreen(request, game);
  const { position, lastTurn } = request.games.looking.board(game.id);
  const cast = castOf(game);
  const [first] = lastTurn;
  const tool = (name: "scores" | "log"): Button => ({ label: say(`button.${name}`), action: control(name, game) });
  const mover = seatName(cast, position.turn.seat ?? game.mover);
  return {
    text: lines([
      dotted([bold(gameTitle(game)), !game.purpose && channelLink(game.channelId)]),
      first && small(spaced([seatName(cast, first.seat), joined(wordGist(lastTurn, cast), ", ")])),
      game.status === "paused" ? say("panel.paused") : say("panel.waiting", { who: mover }),
    ]),
    pictures: [
      { kind: "board", view: position, names: cast.names, marks: { changed: changedBy(lastTurn) }, squarish: true },
    ],
    rows: [
      [
        { label: say("button.refresh"), style: "primary", action: control("watch", game) },
        touchBoardButton(request, game),
      ],
      [
        { label: say("button.zoom"), action: control("zoom", game, "centre") },
        tool("scores"),
        tool("log"),
        { label: say("button.back"), action: control("watch-list") },
      ],
    ],
  };
}

function wordState({ game, scores }: Watchable): Phrase {
  const { names } = castOf(game);
  const seats = isSolo(game)
    ? [say("points", { points: sum(scores, Number) })]
    : scores.map((score, seat) => spaced([seatIcon(seat), scores.length === 2 && names[seat], score]));
  return dotted([say("round", { round: game.round }), ...seats]);
}
