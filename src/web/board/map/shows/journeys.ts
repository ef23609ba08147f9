import { boardOf, placeOf } from "../../../../engine/board.ts";
import { factoryAt, type Link, type Position } from "../../../../engine/game.ts";
import { groupBy, maxBy } from "../../../../engine/lists.ts";
import type { Delivery } from "../../../../engine/move.ts";
import type { Colour, Hex, Seat } from "../../../../engine/vocabulary.ts";
import { centreOf } from "../../../../render/geometry.ts";
import type { Point } from "../../../../render/pen.ts";
import { along } from "../../../../render/track.ts";

const SHARES = [0.125, 0.375, 0.625, 0.875];

/** One train: the goods that come from one factory by one way. */
export interface Journey {
  readonly seat: Seat;
  readonly goods: readonly Colour[];
  readonly points: readonly Point[];
}

/** Goods from the bank come by no train. */
export function journeysOf(position: Position, seat: Seat, deliveries: readonly Delivery[]): Journey[] {
  return [...groupBy(deliveries, ({ from, via = [] }) => `${from} ${via.join()}`).values()].flatMap((alike) => {
    const [first] = alike;
    const factory = first && factoryAt(position, first.from);
    const points = factory ? pointsOf(position, seat, first) : [];
    return factory && points.length > 1 ? [{ seat, goods: alike.map(() => factory.good), points }] : [];
  });
}

function pointsOf(position: Position, seat: Seat, { from, via = [] }: Delivery): Point[] {
  const board = boardOf(position.map);
  const isAt = (city: Hex, end: Hex): boolean => placeOf(board, end) === placeOf(board, city);
  // A good that is on the network already sets off along the company's longest line from there.
  const own = position.links.filter((link) => link.seat === seat && (isAt(from, link.from) || isAt(from, link.to)));
  const links: (Link | undefined)[] =
    via.length > 0 ? via.map((index) => position.links[index]) : [maxBy(own, ({ tiles }) => tiles.length)];
  const points = [centreOf(from)];
  let here = from;
  for (const link of links.filter((it) => it !== undefined)) {
    const line = [centreOf(link.from), ...link.tiles.flatMap((tile) => along(tile, SHARES)), centreOf(link.to)];
    const forwards = isAt(here, link.from);
    points.push(...(forwards ? line : line.toReversed()));
    here = forwards ? link.to : link.from;
  }
  return points;
}
