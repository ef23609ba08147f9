import type { Link } from "./game.ts";
import type { Delivery, Placement } from "./move.ts";
import type { Bonus, Colour, Contract, Hex, Seat } from "./vocabulary.ts";

/** What a contract's goods cost. */
export interface Bill {
  readonly total: number;
  readonly bank: number;
  /** What each seat is paid. */
  readonly seats: readonly number[];
}

interface Laid {
  readonly did: "track";
  readonly steps: readonly Placement[];
  readonly price: number;
  readonly finished: readonly Pick<Link, "from" | "to">[];
}

interface Built {
  readonly did: "factory";
  readonly city: Hex;
  readonly good: Colour;
  readonly goods: number;
}

interface Fulfilled {
  readonly did: "fulfil";
  readonly contract: Contract;
  readonly deliveries: readonly Delivery[];
  readonly bill: Bill;
  readonly emptied: readonly Hex[];
}

interface Drew {
  readonly did: "draw";
  readonly cards: number;
  /** One entry for each card that came out of a hand. */
  readonly takenFrom: readonly Seat[];
}

interface TookMoney {
  readonly did: "money";
  readonly amount: number;
}

interface Skipped {
  readonly did: "skip";
  readonly bonus: Bonus;
  /** Only the Automa is paid for it. */
  readonly paid: number;
}

interface TurnedUp {
  readonly did: "turn-up";
  readonly contract: Contract;
  readonly lender: Seat | null;
}

/** What a move did, as the whole table saw it. It never names a card that stays hidden. */
export type Event = { readonly seat: Seat } & (Laid | Built | Fulfilled | Drew | TookMoney | Skipped | TurnedUp);
