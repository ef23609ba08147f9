import { billFor } from "../engine/actions/fulfil.ts";
import { boardOf, type Place, placeOf } from "../engine/board.ts";
import type { Bill } from "../engine/event.ts";
import type { Factory, Position } from "../engine/game.ts";
import { count, must, sum } from "../engine/lists.ts";
import { BANK, type Delivery } from "../engine/move.ts";
import { networkOf } from "../engine/network.ts";
import type { SeatView } from "../engine/view.ts";
import type { Colour, Contract, Seat } from "../engine/vocabulary.ts";

/** A factory whose goods can reach the network, by its shortest route. */
export interface Source {
  readonly factory: Factory;
  readonly via: readonly number[];
  readonly price: number;
}

export interface DeliveryPlan {
  readonly deliveries: readonly Delivery[];
  readonly bill: Bill;
}

/** Every stocked factory in reach: cheapest first, then the seat's own, then the one nearest to being emptied. */
export function sourcesFor(position: Position, seat: Seat): Source[] {
  const board = boardOf(position.map);
  const ends = position.links.map((link) => [placeOf(board, link.from), placeOf(board, link.to)] as const);
  const routes = new Map<Place, readonly number[]>();
  for (const place of networkOf(position, seat)) routes.set(place, []);
  // A Map visits entries added during the loop, which makes this a breadth-first search.
  for (const [place, via] of routes) {
    for (const [link, [from, to]] of ends.entries()) {
      const beyond = from === place ? to : to === place ? from : undefined;
      if (beyond && !routes.has(beyond)) routes.set(beyond, [link, ...via]);
    }
  }

  const sources: Source[] = [];
  for (const factory of position.factories) {
    const via = factory.goods > 0 ? routes.get(placeOf(board, factory.city)) : undefined;
    if (via)
      sources.push({ factory, via, price: (via.length + (factory.seat === seat ? 0 : 1)) * position.rules.rivalFee });
  }
  // Emptying scores for the owner: so drain the seat's own factories, and spread the load over those of rivals.
  const order = ({ factory }: Source): number => (factory.seat === seat ? factory.goods - 100 : -factory.goods);
  return sources.toSorted((a, b) => a.price - b.price || order(a) - order(b));
}

/**
 * The cheapest legal way to bring a contract's goods, whether or not the seat can pay or has a network.
 * `chosen` fixes the delivery of some goods, by their place on the card.
 */
export function cheapestDeliveries(
  position: Position,
  seat: Seat,
  contract: Contract,
  sources: readonly Source[] = sourcesFor(position, seat),
  chosen: readonly (Delivery | undefined)[] = [],
): DeliveryPlan {
  const taken = chosen.map((delivery) => delivery?.from);
  const deliveries = contract.goods.map((good, n): Delivery => {
    const fixed = chosen[n];
    if (fixed) return fixed;
    const source = sources.find(
      ({ factory }) => factory.good === good && count(taken, (city) => city === factory.city) < factory.goods,
    );
    if (!source) return { from: BANK };
    taken.push(source.factory.city);
    return { from: source.factory.city, via: source.via };
  });
  return { deliveries, bill: billFor(position, seat, deliveries) };
}

/**
 * Every way worth offering to bring one good of a contract, given the deliveries of the others, cheapest first.
 * Routes that pay the same people are one choice, and a route that only adds fees to another is left out.
 */
export function deliveryChoices(
  position: Position,
  seat: Seat,
  contract: Contract,
  deliveries: readonly Delivery[],
  slot: number,
): Delivery[] {
  const board = boardOf(position.map);
  const routes = distinctRoutes(position, seat);
  const others = deliveries.toSpliced(slot, 1);
  const choices = sourcesFor(position, seat)
    .map(({ factory }) => factory)
    .filter(({ good, city, goods }) => good === contract.goods[slot] && count(others, (it) => it.from === city) < goods)
    .flatMap(({ city }) => must(routes.get(placeOf(board, city))).map(({ via }) => ({ from: city, via })));
  const price = (delivery: Delivery): number => billFor(position, seat, [delivery]).total;
  return choices.length > 0 ? choices.toSorted((a, b) => price(a) - price(b)) : [{ from: BANK }];
}

interface PricedRoute {
  readonly place: Place;
  readonly via: readonly number[];
  readonly fees: readonly number[];
}

function distinctRoutes(position: Position, seat: Seat): Map<Place, PricedRoute[]> {
  const board = boardOf(position.map);
  const free = position.companies.map(() => 0);
  const queue = [...networkOf(position, seat)].map((place): PricedRoute => ({ place, via: [], fees: free }));
  const routes = new Map(queue.map((route) => [route.place, [route]]));
  for (const route of queue) {
    for (const [index, link] of position.links.entries()) {
      const ends = [placeOf(board, link.from), placeOf(board, link.to)];
      const place = ends.includes(route.place) ? ends.find((end) => end !== route.place) : undefined;
      if (!place) continue;
      const fees = route.fees.with(link.seat, must(route.fees[link.seat]) + 1);
      const known = routes.get(place) ?? [];
      if (known.some((other) => other.fees.every((fee, payee) => fee <= must(fees[payee])))) continue;
      const longer = { place, via: [index, ...route.via], fees };
      routes.set(place, [...known, longer]);
      queue.push(longer);
    }
  }
  return routes;
}

/** Every way to bring one good of a contract, whatever the others take. */
export function choicesFor(view: SeatView, contract: Contract, slot: number): Delivery[] {
  return deliveryChoices(view, view.seat, contract, [], slot);
}

/** How many goods of a colour can reach a seat's network. */
export function stockOf(view: SeatView, good: Colour): number {
  return sum(sourcesFor(view, view.seat), ({ factory }) => (factory.good === good ? factory.goods : 0));
}
