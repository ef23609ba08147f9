import type { Order } from "../engine/order.ts";
import type { SeatView } from "../engine/view.ts";
import type { Contract, Hex } from "../engine/vocabulary.ts";

/** The opponents that can take a seat. */
export const LEVELS = ["easy", "normal", "hard", "expert", "automa"] as const;
export type Level = (typeof LEVELS)[number];

/** `rusher` and `random` exist to measure the others against. */
export const STRATEGIES = [...LEVELS, "rusher", "random"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** All that an opponent is told. Nothing in it depends on other hands or on the order of the deck. */
export interface Question {
  readonly player: Strategy;
  readonly view: SeatView;
  /** Every contract in the game, sorted by id, as printed on the box. */
  readonly contracts: readonly Contract[];
  readonly seed: number;
}

export interface Choice {
  readonly order: Order;
  /** The city that track is heading for. */
  readonly heading?: Hex;
  /** The rest of the turn as planned, up to the first draw. */
  readonly then?: readonly Order[];
}
