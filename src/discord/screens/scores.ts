import { companyOf } from "../../engine/game.ts";
import { must, sum } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { placesOf, scoresOf } from "../../engine/score.ts";
import type { PublicView } from "../../engine/view.ts";
import { isForfeit, placingsOf } from "../../games/ending.ts";
import { castOf } from "../../games/players.ts";
import { tableView } from "../../games/sitting.ts";
import type { World } from "../../games/world.ts";
import type { Match } from "../../store/match.ts";
import { seatName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { backToPanel } from "./zoom.ts";

/** Each seat's place. Forfeits go last only once the game is over, as a player who is away may yet return. */
export function placesShown(match: Match, view: PublicView): number[] {
  return view.over && !isSolo(match) ? placingsOf(match, view) : placesOf(view);
}

/** The score by category, best first. */
export function scoreLines(world: World, match: Match, view: PublicView): Phrase {
  const cast = castOf(world, match);
  const scores = scoresOf(view);
  const places = placesShown(match, view);
  const seats = [...scores.keys()].toSorted((a, b) => must(places[a]) - must(places[b]));
  const rows = seats.map((seat) => {
    const { total, ...parts } = must(scores[seat]);
    const player = !isSolo(match) ? match.players[seat] : undefined;
    return lines([
      dotted([
        spaced([player && say("place", { place: must(places[seat]) }), bold(seatName(cast, seat))]),
        bold(say("points", { points: total })),
        player && isForfeit(match, player) && say(view.over ? "score.forfeit" : "score.ai-playing"),
      ]),
      small(say("score.parts", { ...parts, fulfilled: companyOf(view, seat).fulfilled.length })),
    ]);
  });
  return lines([...rows, isSolo(match) && say("score.solo-total", { points: sum(scores, ({ total }) => total) })]);
}

export function scoresScreen(request: Request, match: Match): Screen {
  const view = tableView(request.world, match, request.userId);
  return {
    text: lines([
      view.over ? say("score.final") : say("score.so-far", { round: view.turn.round }),
      scoreLines(request.world, match, view),
    ]),
    rows: [[backToPanel(request, match)]],
  };
}
