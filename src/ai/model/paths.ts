import { tilePrice } from "../../engine/actions/track.ts";
import { type Board, boardOf, type Cell, cellAt, edgeTowards, isLand } from "../../engine/board.ts";
import { groupBy, must, sum } from "../../engine/lists.ts";
import type { Lay, Placement } from "../../engine/move.ts";
import type { Rules } from "../../engine/rules.ts";
import { cachedByMap } from "../known-maps.ts";
import { BALANCED, type Road, roadsOnBareMap } from "../roads.ts";

/** One way to build a link, hex by hex, between places given by index. */
export interface Path {
  readonly from: number;
  readonly to: number;
  readonly steps: readonly Placement[];
  /** For each step: its cell, or `NO_CELL` for a swap or a lift; the edges that must be free; its terrain's price. */
  readonly cells: readonly number[];
  readonly edges: readonly number[];
  readonly prices: readonly number[];
}

/** The links worth building on a map. */
export interface Atlas {
  /** For each place, the paths that leave it. */
  readonly leaving: readonly (readonly Path[])[];
  /** From each place to each other on the bare map, at 2 a tile and 1 a dollar. */
  readonly distances: Int32Array;
}

export const NO_CELL = -1;
export const FAR = 99;
/** Alternatives let a link go round other track. Longer links have only their best path. */
const LONGEST_ALTERNATIVE = 4;
const PATHS_PER_LINK = 5;

export const atlasOf = cachedByMap((position): Atlas => {
  const board = boardOf(position.map);
  const roads = roadsOnBareMap(position);
  const leaving = roads.map((it, place) => pathsFrom(position.rules, board, place, it));
  return { leaving, distances: distancesOver(roads) };
});

export function pathOf(
  rules: Rules,
  board: Board,
  { from, to }: Pick<Road, "from" | "to">,
  steps: readonly Placement[],
): Path {
  const lays = steps.map((step) => ("lay" in step ? { ...step, cell: cellAt(board, step.lay) } : undefined));
  return {
    from,
    to,
    steps,
    cells: lays.map((lay) => lay?.cell.index ?? NO_CELL),
    edges: lays.map((lay) => (lay ? (1 << edgeTowards(lay.cell, lay.from)) | (1 << edgeTowards(lay.cell, lay.to)) : 0)),
    prices: lays.map((lay) => (lay ? tilePrice(rules, lay.cell, false) : 0)),
  };
}

function pathsFrom(rules: Rules, board: Board, place: number, roads: readonly Road[]): Path[] {
  const found: { to: number; steps: readonly Lay[] }[] = [];
  const extend = (steps: readonly Lay[], from: Cell, cell: Cell | undefined): void => {
    if (!cell || cell.place || !isLand(cell) || steps.length === LONGEST_ALTERNATIVE) return;
    for (const next of cell.neighbours) {
      if (!next || next === from) continue;
      const longer = [...steps, { lay: cell.hex, from: from.hex, to: next.hex }];
      if (next.place) found.push({ to: next.place.index, steps: longer });
      // A tight curve into open country only makes a path longer.
      else if (!from.neighbours.includes(next)) extend(longer, cell, next);
    }
  };
  for (const city of must(board.places[place]).cities) for (const cell of city.neighbours) extend([], city, cell);

  const byEnd = groupBy(found, ({ to }) => to);
  const cost = ({ prices }: Path): number => sum(prices, (price) => BALANCED.tile + price * BALANCED.dollar);
  return roads.flatMap((road) => {
    const long = road.placements > LONGEST_ALTERNATIVE ? [road.route] : [];
    return [...long, ...(byEnd.get(road.to) ?? [])]
      .filter(({ steps }) => steps.length <= road.placements + 1)
      .map(({ steps }) => pathOf(rules, board, road, steps))
      .toSorted((a, b) => cost(a) - cost(b))
      .slice(0, PATHS_PER_LINK);
  });
}

/** Floyd and Warshall's algorithm. */
function distancesOver(roads: readonly (readonly Road[])[]): Int32Array {
  const size = roads.length;
  const distances = new Int32Array(size * size).fill(FAR);
  for (let place = 0; place < size; place++) distances[place * size + place] = 0;
  for (const { from, to, placements, price } of roads.flat()) {
    distances[from * size + to] = Math.min(FAR, 2 * placements + price);
  }
  for (let via = 0; via < size; via++) {
    for (let from = 0; from < size; from++) {
      const first = distances[from * size + via] ?? FAR;
      if (first === FAR) continue;
      for (let to = 0; to < size; to++) {
        const through = first + (distances[via * size + to] ?? FAR);
        if (through < (distances[from * size + to] ?? FAR)) distances[from * size + to] = through;
      }
    }
  }
  return distances;
}
