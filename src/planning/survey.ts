import { trainsLeft } from "../engine/actions/track.ts";
import { type Cell, cellAt, type Place, placeOf } from "../engine/board.ts";
import { companyOf, type Position } from "../engine/game.ts";
import { must } from "../engine/lists.ts";
import type { Lay } from "../engine/move.ts";
import type { Hex, Seat } from "../engine/vocabulary.ts";
import { CLOSED, type Ground, groundOf } from "./ground.ts";
import { Heap } from "./heap.ts";

/** How a search trades tiles against dollars. Both are whole numbers. */
export interface RouteCosts {
  readonly tile: number;
  readonly dollar: number;
}

export interface Line {
  readonly steps: readonly Lay[];
  readonly price: number;
}

export interface SurveyRequest {
  readonly costs: RouteCosts;
  /** Where a new link may start. Ignored while the seat has an unfinished link. */
  readonly starts: Iterable<Place>;
}

/** The best line to a place, or undefined if there is none. */
export type Survey = (destination: Place) => Line | undefined;

const CELL_SLOTS = 1024;
const UNREACHED = 2 ** 31 - 1;
const START = -1;

/**
 * Finds the best new track from a seat's open end, or from `starts`, to every place at once (Dijkstra).
 * A line may pass through cities, finishing one link and starting the next, while the seat has trains for that.
 */
export function survey(position: Position, seat: Seat, { costs, starts }: SurveyRequest): Survey {
  const ground = groundOf(position);
  const { board } = ground;
  const { unfinished } = companyOf(position, seat);
  const openEnd = unfinished.at(-1);
  const search = new Search(ground, costs, trainsLeft(position, seat));

  if (openEnd) search.startAtOpenEnd(cellAt(board, openEnd.to), placeOf(board, (unfinished[0] ?? openEnd).from));
  else for (const place of starts) search.startAt(place);
  search.run();
  return (destination) => lineAlong(ground, search.pathTo(destination), openEnd?.hex);
}

/** For a first link, which may start at any other place. It looks no further than the nearest ones. */
export function surveyFromNearest(position: Position, costs: RouteCosts): Survey {
  const ground = groundOf(position);
  return (destination) => {
    const outward = new Search(ground, costs, 1);
    outward.startAt(destination);
    const inward = new Search(ground, costs, 1);
    for (const nearest of outward.run((place) => place !== destination)) inward.startAt(nearest);
    inward.run((place) => place === destination);
    return lineAlong(ground, inward.pathTo(destination));
  };
}

function lineAlong({ prices }: Ground, path: readonly Cell[], openEnd?: Hex): Line | undefined {
  const steps: Lay[] = [];
  let price = 0;
  let from = openEnd;
  for (const [n, cell] of path.entries()) {
    if (!cell.place) {
      steps.push({ lay: cell.hex, from: must(from), to: must(path[n + 1]).hex });
      price += must(prices[cell.index]);
    }
    from = cell.hex;
  }
  return steps.length > 0 ? { steps, price } : undefined;
}

class Search {
  private readonly best: Int32Array;
  private readonly parents: Int16Array;
  /** How many new links the best line to each cell has started. */
  private readonly trainsUsed: Uint8Array;
  private readonly frontier = new Heap();

  constructor(
    private readonly ground: Ground,
    private readonly costs: RouteCosts,
    private readonly trains: number,
  ) {
    const size = ground.board.cells.length;
    this.best = new Int32Array(size).fill(UNREACHED);
    this.parents = new Int16Array(size).fill(START);
    this.trainsUsed = new Uint8Array(size);
  }

  startAt(place: Place): void {
    for (const city of place.cities) this.reach(city, 0, START, 0);
  }

  startAtOpenEnd(next: Cell, origin: Place): void {
    // A link may not return to its own start, so that place counts as settled without ever being expanded.
    for (const city of origin.cities) this.best[city.index] = 0;
    this.enter(next, 0, START, 0);
  }

  /** With `isGoal` it stops at the nearest goals, and gives them. */
  run(isGoal?: (place: Place) => boolean): Set<Place> {
    const { board, usedEdges } = this.ground;
    const goals = new Set<Place>();
    let limit = UNREACHED;
    for (let entry = this.frontier.pop(); entry !== undefined; entry = this.frontier.pop()) {
      const index = entry % CELL_SLOTS;
      const cost = (entry - index) / CELL_SLOTS;
      const cell = board.cells[index];
      if (cost > limit) break;
      if (!cell || cost > (this.best[index] ?? 0)) continue;
      if (cell.place && isGoal?.(cell.place)) {
        goals.add(cell.place);
        limit = cost;
      }
      const trainsUsed = this.trainsUsed[index] ?? 0;
      for (let edge = 0; edge < 6; edge++) {
        const next = cell.neighbours[edge];
        if (!next || (usedEdges[index] ?? 0) & (1 << edge)) continue;
        if (next.place) this.reach(next, cost, index, trainsUsed);
        else if (!cell.place) this.enter(next, cost, index, trainsUsed);
        else if (trainsUsed < this.trains) this.enter(next, cost, index, trainsUsed + 1);
      }
    }
    return goals;
  }

  pathTo(place: Place): Cell[] {
    const { cells } = this.ground.board;
    const end = must(place.cities[0]);
    if (this.best[end.index] === UNREACHED) return [];
    const path: Cell[] = [];
    for (let index = end.index; index !== START; index = must(this.parents[index])) path.push(must(cells[index]));
    return path.toReversed();
  }

  private enter(cell: Cell, cost: number, parent: number, trainsUsed: number): void {
    const price = this.ground.prices[cell.index] ?? CLOSED;
    if (price !== CLOSED) this.reach(cell, cost + this.costs.tile + price * this.costs.dollar, parent, trainsUsed);
  }

  private reach(cell: Cell, cost: number, parent: number, trainsUsed: number): void {
    if (cost >= (this.best[cell.index] ?? 0)) return;
    this.best[cell.index] = cost;
    this.parents[cell.index] = parent;
    this.trainsUsed[cell.index] = trainsUsed;
    this.frontier.push(cost * CELL_SLOTS + cell.index);
  }
}
