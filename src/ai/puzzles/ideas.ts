import { applyOrder } from "../../engine/blind.ts";
import type { Position } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import type { Order } from "../../engine/order.ts";
import { type Score, scoresOf } from "../../engine/score.ts";
import type { SeatView } from "../../engine/view.ts";
import { cheapestDeliveries } from "../../planning/deliveries.ts";
import { foreseenLine } from "../coach/lines.ts";

/** The rarest first. */
export const IDEAS = [
  "dearer-source",
  "purple-share",
  "own-factory",
  "bonus-chain",
  "spare-rival",
  "last-dollar",
] as const;
export type Idea = (typeof IDEAS)[number];

/** The ideas that a solution wins by: without what each gains over the obvious turn, it would not. */
export function ideasIn(
  view: SeatView,
  solution: readonly Order[],
  obvious: readonly Order[],
  needsBonus: boolean,
): Idea[] {
  const { seat } = view;
  const [won, lost] = [foreseenLine(view, solution).after, foreseenLine(view, obvious).after];
  const gain = (part: keyof Score, of: number, over: Position = lost): number =>
    (scoresOf(won)[of]?.[part] ?? 0) - (scoresOf(over)[of]?.[part] ?? 0);
  const rivals = [...view.companies.keys()].filter((it) => it !== seat);
  const decides = (own: number, spared: (rival: number) => number = () => 0): boolean =>
    rivals.some((rival) => !beats(won, seat, rival, own + spared(rival)));

  const holds: Record<Idea, boolean> = {
    "bonus-chain": needsBonus,
    "own-factory": decides(gain("factories", seat)),
    "spare-rival": decides(0, (rival) => -gain("factories", rival)),
    "purple-share": gain("cities", seat, view) > 0 && decides(gain("cities", seat), (rival) => -gain("cities", rival)),
    "dearer-source": paysMore(view, solution),
    "last-dollar": decides(gain("money", seat), (rival) => -gain("money", rival)),
  };
  return IDEAS.filter((idea) => holds[idea]);
}

/** Whether a seat would still be ahead of a rival with its lead cut by `less`. */
function beats(position: Position, seat: number, rival: number, less: number): boolean {
  const lead = must(scoresOf(position)[seat]).total - must(scoresOf(position)[rival]).total - less;
  const contracts = (of: number): number => must(position.companies[of]).fulfilled.length;
  return lead > 0 || (lead === 0 && contracts(seat) > contracts(rival));
}

/** Whether it pays more for a contract than it has to, and would not win at the lowest prices. */
function paysMore(start: SeatView, solution: readonly Order[]): boolean {
  let [view, isDearer] = [start, false];
  for (const order of solution) {
    const contract = view.hand.find(({ id }) => order.do === "fulfil" && id === order.contract);
    const cheapest = contract && cheapestDeliveries(view, view.seat, contract);
    const made = applyOrder(view, order);
    isDearer ||= made.ok && made.event.did === "fulfil" && made.event.bill.total > must(cheapest).bill.total;
    const thrifty =
      cheapest && order.do === "fulfil" ? applyOrder(view, { ...order, goods: cheapest.deliveries }) : made;
    if (!thrifty.ok) return isDearer;
    view = thrifty.view;
  }
  return isDearer && view.companies.some((_, rival) => rival !== view.seat && !beats(view, view.seat, rival, 0));
}
