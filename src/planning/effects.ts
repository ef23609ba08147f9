import type { Factory, Position } from "../engine/game.ts";
import { count, must, sum } from "../engine/lists.ts";
import { holdersOf, purpleShare, scoresOf, worthOf } from "../engine/score.ts";
import type { SeatView } from "../engine/view.ts";
import type { Contract, Good, Hex, Seat } from "../engine/vocabulary.ts";
import { GOODS } from "../engine/vocabulary.ts";
import type { Source } from "./deliveries.ts";
import { sourcesFor } from "./deliveries.ts";
import { quotesFor } from "./options.ts";

// What a move would do for a player, beyond what it costs.

export interface Saving {
  readonly contract: Contract;
  readonly money: number;
}

export interface Effects {
  /** The cards whose goods get cheaper, by the most first. */
  readonly savings: readonly Saving[];
  /** Points gained from purple cities. */
  readonly purple: number;
}

/** The goods of one colour that are on the map. */
export interface Supply {
  readonly good: Good;
  /** The factories in reach, cheapest first. */
  readonly sources: readonly Source[];
  readonly beyondReach: readonly Factory[];
}

export function effectsOf(view: SeatView, after: Position): Effects {
  const { seat, hand } = view;
  const later = quotesFor(after, seat, hand);
  const savings = quotesFor(view, seat, hand)
    .map(({ contract, bill }, n) => ({ contract, money: bill.total - must(later[n]).bill.total }))
    .filter(({ money }) => money > 0);
  return {
    savings: savings.toSorted((a, b) => b.money - a.money),
    purple: must(scoresOf(after)[seat]).cities - must(scoresOf(view)[seat]).cities,
  };
}

export function withFactory(view: SeatView, city: Hex): SeatView {
  const factory = {
    seat: view.seat,
    city,
    good: must(view.tiles[city]),
    goods: view.rules.goodsPerFactory,
  };
  return { ...view, factories: [...view.factories, factory] };
}

export function suppliesOf(view: SeatView): Supply[] {
  const reached = sourcesFor(view, view.seat);
  return GOODS.map((good) => ({
    good,
    sources: reached.filter(({ factory }) => factory.good === good),
    beyondReach: view.factories.filter(
      (it) => it.good === good && it.goods > 0 && !reached.some(({ factory }) => factory === it),
    ),
  }));
}

/** What a seat's factories will score once they are emptied. */
export function pointsWaiting(position: Position, seat: Seat): number {
  return sum(position.factories, (it) => (it.seat === seat && it.goods > 0 ? worthOf(position, it.good) : 0));
}

export function factoriesLeft(position: Position, seat: Seat): number {
  return position.rules.factories - count(position.factories, (factory) => factory.seat === seat);
}

/** What a seat gets for a purple city, or would if it joined the networks that hold it. */
export function purpleShareFor(position: Position, seat: Seat, city: Hex): number {
  return purpleShare(position, new Set([...holdersOf(position, city), seat]).size);
}
