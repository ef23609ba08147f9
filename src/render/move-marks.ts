import { applyEvent, applyOrder } from "../engine/blind.ts";
import type { Event } from "../engine/event.ts";
import type { Order } from "../engine/order.ts";
import type { PublicView, SeatView } from "../engine/view.ts";
import type { Hex } from "../engine/vocabulary.ts";
import type { Marks } from "./marks.ts";
import { changedBy, citiesIn } from "./picture.ts";

export interface ShownMoves {
  readonly position: PublicView;
  readonly marks: Marks;
  /** Empty if they do nothing on the map. */
  readonly focus: readonly Hex[];
}

/** The table after some moves, whether they were made or not. */
export function showEvents(view: PublicView, events: readonly Event[]): ShownMoves {
  const position = events.reduce((table, event) => applyEvent(table, event) ?? table, view);
  const changed = changedBy(events);
  const deliveries = events.flatMap((event) => (event.did === "fulfil" ? event.deliveries : []));
  return { position, marks: { changed, deliveries }, focus: [...changed, ...citiesIn(events)] };
}

export function showOrder(view: SeatView, order: Order): ShownMoves {
  const made = applyOrder(view, order);
  const shown = showEvents(view, made.ok ? [made.event] : []);
  // Goods are shown where they still are.
  return order.do === "fulfil" ? { ...shown, position: view } : shown;
}
