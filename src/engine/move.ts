import type { Hex, Seat } from "./vocabulary.ts";

export interface Lay {
  readonly lay: Hex;
  readonly from: Hex;
  readonly to: Hex;
}

export interface Swap {
  readonly swap: Hex;
  readonly to: Hex;
}

export interface Lift {
  readonly lift: Hex;
}

export type Placement = Lay | Swap | Lift;

export const BANK = "bank";

export interface Delivery {
  /** A factory's city, or `BANK`. */
  readonly from: Hex;
  /** The links travelled, from the factory to the network. */
  readonly via?: readonly number[];
}

/** A good from the bank travels no link, so a route that is given for one is dropped. */
export function withoutBankRoutes(deliveries: readonly Delivery[]): Delivery[] {
  return deliveries.map((delivery) => (delivery.from === BANK ? { from: BANK } : delivery));
}

interface BySeat {
  readonly seat: Seat;
  /** The Automa settled a tie with its coin, which now moves on. */
  readonly coin?: boolean;
}

export interface TrackMove extends BySeat {
  readonly do: "track";
  readonly steps: readonly Placement[];
}

export interface FactoryMove extends BySeat {
  readonly do: "factory";
  readonly city: Hex;
  readonly extra?: number;
}

export interface FulfilMove extends BySeat {
  readonly do: "fulfil";
  readonly contract: number;
  readonly goods: readonly Delivery[];
}

export interface DrawMove extends BySeat {
  readonly do: "draw";
  readonly cards: readonly number[];
}

export interface MoneyMove extends BySeat {
  readonly do: "money";
}

export interface SkipMove extends BySeat {
  readonly do: "skip";
}

/** The Automa turns up the card that decides its next action. */
export interface TurnUpMove extends BySeat {
  readonly do: "turn-up";
  readonly card: number;
}

export type Move = TrackMove | FactoryMove | FulfilMove | DrawMove | MoneyMove | SkipMove | TurnUpMove;

export function hexOfPlacement(step: Placement): Hex {
  if ("lay" in step) return step.lay;
  return "swap" in step ? step.swap : step.lift;
}
