import { applyOrder } from "../engine/blind.ts";
import type { Order } from "../engine/order.ts";
import type { SeatView } from "../engine/view.ts";
import type { Hex } from "../engine/vocabulary.ts";
import type { Marks } from "./marks.ts";
import { changedBy, citiesIn } from "./picture.ts";

export interface ShownMove {
  readonly position: SeatView;
  readonly marks: Marks;
  /** Empty for a move that does nothing on the map. */
  readonly focus: readonly Hex[];
}

/** How one move is shown on the map, whether it was made or not. */
export function showMove(view: SeatView, order: Order): ShownMove {
  const made = applyOrder(view, order);
  if (!made.ok) return { position: view, marks: {}, focus: [] };
  const { event } = made;
  const changed = changedBy([event]);
  const focus = [...changed, ...citiesIn([event])];
  if (event.did === "fulfil") return { position: view, marks: { changed, deliveries: event.deliveries }, focus };
  return { position: made.view, marks: { changed }, focus };
}
