import { boardOf, type Place, placeOf } from "../engine/board.ts";
import type { Position } from "../engine/game.ts";
import { must } from "../engine/lists.ts";
import type { Delivery } from "../engine/move.ts";
import { networkOf } from "../engine/network.ts";
import type { Hex, Seat } from "../engine/vocabulary.ts";

/** One more link for a good to travel, and the city at its far end. */
export interface Leg {
  readonly link: number;
  readonly to: Hex;
}

/** The links by which a good that has come this far can go on and still reach the network. None once it is there. */
export function onwardLegs(position: Position, seat: Seat, { from, via = [] }: Delivery): Leg[] {
  const board = boardOf(position.map);
  const network = networkOf(position, seat);
  const legsFrom = (place: Place): Leg[] =>
    position.links.flatMap((ends, link) => {
      if (placeOf(board, ends.from) === place) return [{ link, to: ends.to }];
      return placeOf(board, ends.to) === place ? [{ link, to: ends.from }] : [];
    });

  let here = placeOf(board, from);
  const visited = new Set([here]);
  for (const index of via) {
    here = placeOf(board, must(legsFrom(here).find(({ link }) => link === index)).to);
    visited.add(here);
  }
  if (network.has(here)) return [];

  const leadsHome = new Set(network);
  for (const place of leadsHome) {
    for (const { to } of legsFrom(place)) if (!visited.has(placeOf(board, to))) leadsHome.add(placeOf(board, to));
  }
  return legsFrom(here).filter(({ to }) => leadsHome.has(placeOf(board, to)));
}
