import { type Board, boardOf, placeOf } from "../engine/board.ts";
import { companyOf, type Position } from "../engine/game.ts";
import { must } from "../engine/lists.ts";
import { isLinked } from "../engine/network.ts";
import type { Seat } from "../engine/vocabulary.ts";
import { type Route, routePlanner } from "../planning/routes.ts";
import { type RouteCosts, survey } from "../planning/survey.ts";
import { cachedByMap } from "./known-maps.ts";

/** A tile takes half an action, and an action would fetch $3 or better. */
export const BALANCED: RouteCosts = { tile: 5, dollar: 3 };

/** One link that could be built, between places given by index. */
export interface Road {
  readonly from: number;
  readonly to: number;
  readonly placements: number;
  readonly price: number;
  readonly route: Route;
}

/** For each place, the links from it to its neighbours on an empty board. */
export const roadsOnBareMap = cachedByMap((position): readonly (readonly Road[])[] => {
  const board = boardOf(position.map);
  const companies = position.companies.map((company) => ({ ...company, unfinished: [] }));
  // With trains to run on through cities, a line does not go round one to reach a place beyond it.
  const bare = { ...position, rules: { ...position.rules, trains: Infinity }, companies, links: [] };
  return board.places.map((from) => {
    const lineTo = survey(bare, 0, { costs: BALANCED, starts: [from] });
    return board.places.flatMap((to) => {
      const line = lineTo(to);
      if (!line || !isOneLink(board, line)) return [];
      const route = { ...line, to: must(to.cities[0]).hex };
      return [{ from: from.index, to: to.index, placements: line.steps.length, price: line.price, route }];
    });
  });
});

/** The links that a seat could really build next, to places outside its network. */
export function roadsAhead(position: Position, seat: Seat): Road[] {
  const board = boardOf(position.map);
  const plan = routePlanner(position, seat, BALANCED);
  const origin = companyOf(position, seat).unfinished[0]?.from;
  return board.places.flatMap((to) => {
    const { hex } = must(to.cities[0]);
    const route = isLinked(position, hex, seat) ? undefined : plan(hex);
    if (!route || !isOneLink(board, route)) return [];
    const start = route.steps.find((step) => "lay" in step && board.at.get(step.from)?.place);
    const from = placeOf(board, start && "from" in start ? start.from : must(origin)).index;
    return [{ from, to: to.index, placements: route.steps.length, price: route.price, route }];
  });
}

function isOneLink(board: Board, { steps }: Pick<Route, "steps">): boolean {
  return steps.slice(0, -1).every((step) => !("to" in step && board.at.get(step.to)?.place));
}
