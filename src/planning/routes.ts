import { place, placeAll, tilePrice } from "../engine/actions/track.ts";
import { boardOf, cellAt, type Place, placeOf } from "../engine/board.ts";
import { companyOf, type Position } from "../engine/game.ts";
import { maxBy, must } from "../engine/lists.ts";
import type { Placement } from "../engine/move.ts";
import { networkOf, tracksOn } from "../engine/network.ts";
import type { Hex, Seat } from "../engine/vocabulary.ts";
import { type RouteCosts, type Survey, survey, surveyFromNearest } from "./survey.ts";

export const PREFERENCES = ["cheapest", "shortest"] as const;
export type Preference = (typeof PREFERENCES)[number];

export const ROUTE_COSTS: Readonly<Record<Preference, RouteCosts>> = {
  cheapest: { dollar: 256, tile: 1 },
  shortest: { dollar: 1, tile: 256 },
};

export interface Route {
  readonly to: Hex;
  /** Every placement up to the destination, however many actions that takes. */
  readonly steps: readonly Placement[];
  readonly price: number;
}

export type RoutePlanner = (city: Hex) => Route | undefined;

/** Plans a seat's track to any city: from its open end, else from `from`, else from wherever suits best. */
export function routePlanner(position: Position, seat: Seat, costs: RouteCosts, from?: Hex): RoutePlanner {
  const cost = (route: Route): number => route.price * costs.dollar + route.steps.length * costs.tile;
  const onward = onwardPlanner(position, seat, costs, from);
  const retreats = retreatPlanners(position, seat, costs, from);
  return (city) => {
    const ahead = onward(city);
    // Laid track is given up only where that saves placements, or where there is no way on.
    const better = retreats
      .map((plan) => plan(city))
      .filter((route) => route !== undefined)
      .filter((route) => !ahead || route.steps.length < ahead.steps.length || "swap" in must(route.steps[0]));
    return maxBy(ahead ? [ahead, ...better] : better, (route) => -cost(route));
  };
}

/** Like `routePlanner`, but it only ever lays tiles. */
export function onwardPlanner(position: Position, seat: Seat, costs: RouteCosts, from?: Hex): RoutePlanner {
  const board = boardOf(position.map);
  const network = networkOf(position, seat);
  const chosen = from === undefined ? undefined : placeOf(board, from);
  const allowed = network.size > 0 ? [...network] : board.places;
  const starts = allowed.filter((start) => !chosen || start === chosen);
  const extending = companyOf(position, seat).unfinished.length > 0;
  let shared: Survey | undefined;

  const surveyFor = (destination: Place): Survey => {
    if (!extending && network.size === 0 && !chosen) return (shared ??= surveyFromNearest(position, costs));
    if (!extending && starts.includes(destination)) {
      return survey(position, seat, { costs, starts: starts.filter((start) => start !== destination) });
    }
    shared ??= survey(position, seat, { costs, starts });
    return shared;
  };
  return (city) => {
    const destination = placeOf(board, city);
    const line = surveyFor(destination)(destination);
    return line && { to: city, steps: line.steps, price: line.price };
  };
}

/** The part of a route that one action can lay with the money in hand. */
export function nextPlacements(position: Position, seat: Seat, route: Pick<Route, "steps">): readonly Placement[] {
  for (let length = position.rules.placementsPerAction; length > 0; length--) {
    const steps = route.steps.slice(0, length);
    if (placeAll(position, seat, steps).ok) return steps;
  }
  return [];
}

/** One planner for each number of tiles that could be taken back. */
function retreatPlanners(position: Position, seat: Seat, costs: RouteCosts, from?: Hex): RoutePlanner[] {
  const planners: RoutePlanner[] = [];
  const lifts: Placement[] = [];
  let lifted = position;
  for (const tile of companyOf(position, seat).unfinished.toReversed()) {
    const earlier = [...lifts];
    const placed = place(lifted, seat, { lift: tile.hex });
    if (!placed.ok) break;
    lifted = placed.position;
    const saved = tilePrice(
      position.rules,
      cellAt(boardOf(position.map), tile.hex),
      tracksOn(lifted, tile.hex).length > 0,
    );
    lifts.push({ lift: tile.hex });
    const onward = onwardPlanner(lifted, seat, costs, from);
    planners.push((city) => {
      const route = onward(city);
      const first = route?.steps[0];
      if (!route || !first || !("lay" in first)) return undefined;
      if (first.lay !== tile.hex || first.from !== tile.from) {
        return { ...route, steps: [...earlier, { lift: tile.hex }, ...route.steps] };
      }
      if (first.to === tile.to) return undefined;
      // Lifting a tile and laying it again with another exit is a swap: one placement, and free.
      const steps = [...earlier, { swap: tile.hex, to: first.to }, ...route.steps.slice(1)];
      return { to: city, steps, price: route.price - saved };
    });
  }
  return planners;
}
