import { applyOrder } from "../../../engine/blind.ts";
import type { Event } from "../../../engine/event.ts";
import type { Order } from "../../../engine/order.ts";
import { isSolo } from "../../../engine/rules.ts";
import type { PublicView, SeatView } from "../../../engine/view.ts";
import type { Contract, Seat } from "../../../engine/vocabulary.ts";
import { withoutDeadBonus } from "../../../planning/rehearsal.ts";

/** A position with the hands that the player knows, by seat: their own, or in solo all five. */
export interface Table {
  readonly position: PublicView;
  readonly hands: readonly (readonly Contract[])[];
}

export interface Scratch extends Table {
  /** The orders that could be played, and what they did. */
  readonly orders: readonly Order[];
  readonly events: readonly Event[];
}

/** A seat's view as if it were to move now. */
export function asMover({ position, hands }: Table, seat: Seat): SeatView {
  const { turn } = position;
  const actionsLeft = isSolo(position) ? 1 : position.rules.actionsPerTurn;
  const own = turn.seat === seat ? turn : { ...turn, seat, actionsLeft, bonus: null };
  return { ...position, turn: own, seat, hand: hands[seat] ?? [] };
}

/** Plays orders one after another while everyone else stands still. It stops at the first that the rules refuse. */
export function playAhead(table: Table, orders: readonly Order[]): Scratch {
  let scratch: Scratch = { ...table, orders: [], events: [] };
  for (const order of orders) {
    const { seat } = order;
    const made = applyOrder(asMover(scratch, seat), order);
    if (!made.ok) break;
    const { hand, ...view } = withoutDeadBonus(made.view);
    const { bag, turn } = table.position;
    scratch = {
      position: { ...view, bag, over: false, turn: { ...view.turn, round: turn.round } },
      hands: scratch.hands.with(seat, hand),
      orders: [...scratch.orders, order],
      events: [...scratch.events, made.event],
    };
  }
  return scratch;
}
