import { boardOf, placeOf } from "../../../engine/board.ts";
import type { Position } from "../../../engine/game.ts";
import type { Delivery } from "../../../engine/move.ts";
import { centreOf } from "../../../render/geometry.ts";
import type { Point } from "../../../render/pen.ts";
import { along } from "../../../render/track.ts";

const SHARES = [0.125, 0.375, 0.625, 0.875];

/** The points that a good passes, from its factory to the end of its route. */
export function journeyOf({ map, links }: Position, { from, via = [] }: Delivery): Point[] {
  const board = boardOf(map);
  const points = [centreOf(from)];
  let here = from;
  for (const link of via.flatMap((index) => links[index] ?? [])) {
    const line = [centreOf(link.from), ...link.tiles.flatMap((tile) => along(tile, SHARES)), centreOf(link.to)];
    const forwards = placeOf(board, link.from) === placeOf(board, here);
    points.push(...(forwards ? line : line.toReversed()));
    here = forwards ? link.to : link.from;
  }
  return points;
}
