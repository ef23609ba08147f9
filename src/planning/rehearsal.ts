import { applyOrder } from "../engine/blind.ts";
import type { Event } from "../engine/event.ts";
import type { Order } from "../engine/order.ts";
import type { Refusal } from "../engine/outcome.ts";
import { isSolo } from "../engine/rules.ts";
import type { SeatView } from "../engine/view.ts";
import { isPossible } from "./options.ts";

export interface RehearsedStep {
  /** Its place among the orders. */
  readonly index: number;
  readonly order: Order;
  readonly event: Event;
}

export interface Rehearsal {
  /** The orders that can be made, without any skip of a bonus that could not be used anyway. */
  readonly steps: readonly RehearsedStep[];
  /** As the steps leave it. */
  readonly view: SeatView;
  /** Nothing can follow: the turn is over, or cards have been drawn that cannot be known yet. */
  readonly complete: boolean;
  /** How many of the orders were dealt with. */
  readonly used: number;
  /** Why the next one was not, unless the rehearsal was complete. */
  readonly refusal?: Refusal;
}

/** Plays the start of a seat's next turn on its own view, as if that turn began now. */
export function rehearse(start: SeatView, orders: readonly Order[]): Rehearsal {
  const { seat } = start;
  const { number } = start.turn;
  const steps: RehearsedStep[] = [];
  let view: SeatView = {
    ...start,
    turn: { ...start.turn, seat, actionsLeft: start.rules.actionsPerTurn, bonus: null },
  };
  let complete = false;
  let used = 0;
  for (let order = orders[0]; order && !complete; order = orders[used]) {
    const made = applyOrder(view, order);
    if (!made.ok) return { steps, view, complete, used, refusal: made.refusal };
    steps.push({ index: used++, order, event: made.event });
    view = withoutDeadBonus(made.view);
    if (view !== made.view && orders[used]?.do === "skip") used++;
    complete = view.turn.number !== number || order.do === "draw";
  }
  return { steps, view, complete, used };
}

/** A seat's view as if it were to move now. In its own turn, that is the view itself. */
export function asMover(view: SeatView): SeatView {
  const { seat, turn, rules } = view;
  if (turn.seat === seat) return view;
  return { ...view, turn: { ...turn, seat, actionsLeft: isSolo(view) ? 1 : rules.actionsPerTurn, bonus: null } };
}

/** A bonus that cannot be used is skipped for its player. */
export function withoutDeadBonus(view: SeatView): SeatView {
  const { bonus } = view.turn;
  const skipped = bonus && !isPossible(view, bonus) ? applyOrder(view, { seat: view.seat, do: "skip" }) : undefined;
  return skipped?.ok ? skipped.view : view;
}

export function costOf(event: Event): number {
  if (event.did === "fulfil") return event.bill.total;
  return event.did === "track" ? event.price : 0;
}
