import { checkFactorySite } from "../engine/actions/factory.ts";
import { place } from "../engine/actions/track.ts";
import { boardOf, cellAt } from "../engine/board.ts";
import type { Bill } from "../engine/event.ts";
import { companyOf, type Position } from "../engine/game.ts";
import { sum } from "../engine/lists.ts";
import type { Delivery, Placement } from "../engine/move.ts";
import { networkOf } from "../engine/network.ts";
import type { SeatView } from "../engine/view.ts";
import type { Bonus, Contract, Hex, Seat } from "../engine/vocabulary.ts";
import { cheapestDeliveries, sourcesFor } from "./deliveries.ts";

/** A contract with its cheapest delivery, and what stands in the way of fulfilling it now. */
export interface Quote {
  readonly contract: Contract;
  readonly deliveries: readonly Delivery[];
  readonly bill: Bill;
  readonly lacks: "link" | "money" | null;
}

export function quotesFor(position: Position, seat: Seat, hand: readonly Contract[]): Quote[] {
  const sources = sourcesFor(position, seat);
  const linked = position.links.some((link) => link.seat === seat);
  const { money } = companyOf(position, seat);
  return hand.map((contract) => {
    const { deliveries, bill } = cheapestDeliveries(position, seat, contract, sources);
    return { contract, deliveries, bill, lacks: linked ? (bill.total > money ? "money" : null) : "link" };
  });
}

export function factorySites(position: Position, seat: Seat): Hex[] {
  return boardOf(position.map)
    .cities.map(({ hex }) => hex)
    .filter((city) => !checkFactorySite(position, seat, city));
}

/** The cities from which a new link may start. */
export function startingCities(position: Position, seat: Seat): Hex[] {
  const network = networkOf(position, seat);
  const places = network.size > 0 ? [...network] : boardOf(position.map).places;
  return places.flatMap(({ cities }) => cities.map(({ hex }) => hex));
}

/** Every placement that is legal right now. It is lazy, as a first link can start in hundreds of ways. */
export function* legalPlacements(position: Position, seat: Seat): Generator<Placement> {
  for (const step of conceivablePlacements(position, seat)) if (place(position, seat, step).ok) yield step;
}

export function cardsToDraw({ rules, deckSize, handSizes, hand }: SeatView): number {
  return Math.min(rules.cardsPerDraw, deckSize + sum(handSizes, (size) => size) - hand.length);
}

/** Whether any legal move of this kind exists, turn order aside. */
export function isPossible(view: SeatView, action: Bonus): boolean {
  if (action === "track") return !legalPlacements(view, view.seat).next().done;
  return action === "factory" ? factorySites(view, view.seat).length > 0 : cardsToDraw(view) > 0;
}

function* conceivablePlacements(position: Position, seat: Seat): Generator<Placement> {
  const board = boardOf(position.map);
  const beside = (hex: Hex): Hex[] => cellAt(board, hex).neighbours.flatMap((cell) => (cell ? [cell.hex] : []));
  const openEnd = companyOf(position, seat).unfinished.at(-1);
  if (openEnd) {
    for (const to of beside(openEnd.to)) yield { lay: openEnd.to, from: openEnd.hex, to };
    for (const to of beside(openEnd.hex)) yield { swap: openEnd.hex, to };
    yield { lift: openEnd.hex };
    return;
  }
  for (const from of startingCities(position, seat)) {
    for (const lay of beside(from)) for (const to of beside(lay)) yield { lay, from, to };
  }
}
