import { range } from "../../engine/lists.ts";
import type { Order } from "../../engine/order.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Choice } from "../levels.ts";
import { type Difference, differencesBetween } from "./differences.ts";
import { foreseenLine } from "./lines.ts";

/** What a hinted turn has over spending as many actions on money. If it is one that takes money, over nothing at all. */
export function hintReasons(view: SeatView, { order, then = [] }: Choice): Difference[] {
  const { seat, turn } = view;
  const hinted = foreseenLine(view, [order, ...then]);
  const left = hinted.after.turn.number === turn.number ? hinted.after.turn.actionsLeft : 0;
  const idle: Order[] = [
    ...(turn.bonus ? [{ seat, do: "skip" } as const] : []),
    ...range(turn.actionsLeft - left).map(() => ({ seat, do: "money" }) as const),
  ];
  const isIdle = hinted.own.every(({ did }) => did === "money" || did === "skip");
  // That it does something with its actions goes without saying.
  return differencesBetween(hinted, foreseenLine(view, isIdle ? [] : idle)).filter(({ code }) => code !== "actions");
}
