import { applyOrder } from "../../../engine/blind.ts";
import type { Event } from "../../../engine/event.ts";
import type { Order } from "../../../engine/order.ts";
import type { Refusal } from "../../../engine/outcome.ts";
import type { SeatView } from "../../../engine/view.ts";
import { type Endings, endingsOf } from "../../../planning/endings.ts";
import { type Draft, orderOf } from "./draft.ts";

/** What confirming a draft would do, by the engine's own step. */
export type Preview =
  | { readonly ok: false; readonly refusal: Refusal }
  | {
      readonly ok: true;
      readonly order: Order;
      readonly view: SeatView;
      readonly event: Event;
      readonly endings: Endings;
    };

export function previewOf(view: SeatView, draft: Draft): Preview | undefined {
  const order = orderOf(view, draft);
  if (!order) return undefined;
  const made = applyOrder(view, order);
  if (!made.ok) return made;
  const { event } = made;
  const deal = event.did === "fulfil" ? { contract: event.contract, price: event.bill.total } : undefined;
  return { ...made, order, endings: endingsOf(view, deal) };
}
