import { companyOf } from "../../engine/game.ts";
import { must, sum } from "../../engine/lists.ts";
import { pointsByRound } from "../../engine/moments.ts";
import { isSolo } from "../../engine/rules.ts";
import { placesOf, scoresOf } from "../../engine/score.ts";
import type { BoardView, GameView } from "../../games/index.ts";
import { pointsWaiting } from "../../planning/effects.ts";
import type { ChartPicture } from "../../render/picture.ts";
import { wordConclusion } from "../../text/conclusions.ts";
import { castOf } from "../../text/games.ts";
import { seatName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Doors } from "../doors.ts";
import type { Request } from "../request.ts";
import type { Button, Screen } from "../screen.ts";
import { shareGameButton } from "./sharing.ts";
import { backToPanel } from "./zoom.ts";

/** The score by category, best first. */
export function scoreLines({ game, position: view, placing }: BoardView): Phrase {
  const cast = castOf(game);
  const scores = scoresOf(view);
  const places = isSolo(game) ? placesOf(view) : placing.seats.map(({ place }) => place);
  const seats = [...scores.keys()].toSorted((a, b) => must(places[a]) - must(places[b]));
  const rows = seats.map((seat) => {
    const { total, ...parts } = must(scores[seat]);
    const player = !isSolo(game) ? game.players[seat] : undefined;
    const waiting = view.over ? 0 : pointsWaiting(view, seat);
    return lines([
      dotted([
        spaced([player && say("place", { place: must(places[seat]) }), bold(seatName(cast, seat))]),
        bold(say("points", { points: total })),
        player && placing.seats[seat]?.forfeit && say("score.forfeit"),
      ]),
      small(
        dotted([
          say("score.parts", { ...parts, fulfilled: companyOf(view, seat).fulfilled.length }),
          parts.headStart !== undefined && say("score.head-start", { points: parts.headStart }),
          waiting > 0 && say("stock.waiting", { points: waiting }),
        ]),
      ),
    ]);
  });
  return lines([...rows, isSolo(game) && say("score.solo-total", { points: sum(scores, ({ total }) => total) })]);
}

export function pointsChart({ games }: Doors, game: GameView): ChartPicture {
  return { kind: "chart", names: castOf(game).names, points: pointsByRound(games.looking.record(game.id)) };
}

export function recordButtons(game: GameView): Button[] {
  return (["replay", "log", "export"] as const).map((name) => ({
    label: say(`button.${name}`),
    action: control(name, game),
  }));
}

export function scoresScreen(request: Request, game: GameView): Screen {
  const board = request.games.looking.board(game.id);
  const { conclusion, position } = board;
  const ending =
    conclusion && conclusion.kind !== "solo" && wordConclusion(conclusion, (seat) => seatName(castOf(game), seat));
  const looksBack = game.may.record && conclusion?.kind !== "cancelled";
  const heading = conclusion ? say("score.final") : say("score.so-far", { round: position.turn.round });
  return {
    text: lines([
      ending && dotted([bold(ending.headline), ending.reason]),
      conclusion?.kind !== "cancelled" && lines([!ending && heading, scoreLines(board)]),
    ]),
    pictures: looksBack ? [pointsChart(request, game)] : [],
    rows: [[...(looksBack ? recordButtons(game) : []), shareGameButton(request, game), backToPanel(game)]],
  };
}
