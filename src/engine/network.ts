import { boardOf, type Place, placeOf } from "./board.ts";
import type { Position, Tile } from "./game.ts";
import type { Hex, Seat } from "./vocabulary.ts";

/** The places at the ends of a seat's finished links. */
export function networkOf(position: Position, seat: Seat): Set<Place> {
  const board = boardOf(position.map);
  const network = new Set<Place>();
  for (const link of position.links) {
    if (link.seat === seat) network.add(placeOf(board, link.from)).add(placeOf(board, link.to));
  }
  return network;
}

/** Whether a finished link ends at the city's place: anyone's, or with `seat`, that seat's. */
export function isLinked(position: Position, city: Hex, seat?: Seat): boolean {
  const { cities } = placeOf(boardOf(position.map), city);
  for (const link of position.links) {
    if (seat !== undefined && link.seat !== seat) continue;
    for (const { hex } of cities) if (hex === link.from || hex === link.to) return true;
  }
  return false;
}

/** The places from which goods can travel to a network, over anyone's finished links. */
export function reachOf(position: Position, network: ReadonlySet<Place>): Set<Place> {
  const board = boardOf(position.map);
  const reach = new Set(network);
  for (let size = 0; size < reach.size; ) {
    size = reach.size;
    for (const link of position.links) {
      const from = placeOf(board, link.from);
      const to = placeOf(board, link.to);
      if (reach.has(from) || reach.has(to)) reach.add(from).add(to);
    }
  }
  return reach;
}

/** Every track on a hex, finished or not. */
export function tracksOn(position: Position, hex: Hex): Tile[] {
  const tracks: Tile[] = [];
  for (const link of position.links) for (const tile of link.tiles) if (tile.hex === hex) tracks.push(tile);
  for (const company of position.companies) {
    for (const tile of company.unfinished) if (tile.hex === hex) tracks.push(tile);
  }
  return tracks;
}

export function hasLink({ links }: Pick<Position, "links">, seat: Seat): boolean {
  return links.some((link) => link.seat === seat);
}
