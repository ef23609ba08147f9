import { boardOf } from "../engine/board.ts";
import { factoryAt } from "../engine/game.ts";
import { count } from "../engine/lists.ts";
import { isLinked } from "../engine/network.ts";
import type { SeatView } from "../engine/view.ts";
import type { Hex } from "../engine/vocabulary.ts";
import type { Quote } from "./options.ts";
import { factorySites, quotesFor } from "./options.ts";
import type { Route } from "./routes.ts";
import { ROUTE_COSTS, routePlanner } from "./routes.ts";

// What is most worth offering to a player, best first.

/** The cheapest route to every city outside the network: nearest first, and of those the most useful. */
export function destinations(view: SeatView, from?: Hex): Route[] {
  const plan = routePlanner(view, view.seat, ROUTE_COSTS.cheapest, from);
  const use = (city: Hex): number =>
    view.tiles[city] === "purple" ? 3 : factoryAt(view, city)?.goods === 0 ? -3 : wanting(view, city);
  // A first link brings both its ends.
  const start = ({ steps: [first] }: Route): number =>
    first && "lay" in first && view.tiles[first.from] && !isLinked(view, first.from, view.seat) ? use(first.from) : 0;
  const effort = (route: Route): number =>
    route.steps.length + route.price / 2 - Math.min(4, use(route.to)) / 4 - start(route) / 16;
  const routes = boardOf(view.map).cities.flatMap(({ hex }) =>
    isLinked(view, hex, view.seat) ? [] : (plan(hex) ?? []),
  );
  return bestFirst(routes, (route) => -effort(route));
}

/** Where a factory can go: the player's own network first, then the colours their hand wants most. */
export function rankedSites(view: SeatView): Hex[] {
  const merit = (city: Hex): number => (isLinked(view, city, view.seat) ? 100 : 0) + wanting(view, city);
  return bestFirst(factorySites(view, view.seat), merit);
}

/** The hand, with what can be fulfilled now first and the best of those foremost. */
export function rankedQuotes(view: SeatView): Quote[] {
  const merit = ({ contract, bill, lacks }: Quote): number =>
    (lacks ? 0 : 1000) + contract.points * 3 + contract.money - bill.total;
  return bestFirst(quotesFor(view, view.seat, view.hand), merit);
}

/** How many cards of the hand ask for a city's colour. */
export function wanting({ hand, tiles }: SeatView, city: Hex): number {
  return count(hand, ({ goods }) => goods.some((good) => good === tiles[city]));
}

function bestFirst<T>(items: readonly T[], merit: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, merit: merit(item) }))
    .toSorted((a, b) => b.merit - a.merit)
    .map(({ item }) => item);
}
