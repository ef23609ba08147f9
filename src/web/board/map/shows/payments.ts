import type { Event } from "../../../../engine/event.ts";
import { hexOfPlacement } from "../../../../engine/move.ts";
import type { Hex, Seat } from "../../../../engine/vocabulary.ts";

/** A company's purse, the hex that is paid for, or the bank. */
export type Party = { readonly seat: Seat } | { readonly hex: Hex } | "bank";

export interface Payment {
  readonly from: Party;
  readonly to: Party;
  readonly money: number;
}

/** All the money that changes hands in a move. */
export function paymentsOf(event: Event): Payment[] {
  return listed(event).filter(({ money }) => money > 0);
}

function listed(event: Event): Payment[] {
  const mover = { seat: event.seat };
  switch (event.did) {
    case "track": {
      const last = event.steps.at(-1);
      return [{ from: mover, to: last ? { hex: hexOfPlacement(last) } : "bank", money: event.price }];
    }
    case "fulfil":
      return [
        ...event.bill.seats.map((money, seat) => ({ from: mover, to: { seat }, money })),
        { from: mover, to: "bank", money: event.bill.bank },
        { from: "bank", to: mover, money: event.contract.money },
      ];
    case "money":
      return [{ from: "bank", to: mover, money: event.amount }];
    case "skip":
      return [{ from: "bank", to: mover, money: event.paid }];
    default:
      return [];
  }
}
