import { applyOrder } from "../../engine/blind.ts";
import { seededDice, shuffle } from "../../engine/dice.ts";
import { must } from "../../engine/lists.ts";
import type { Order } from "../../engine/order.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import type { Choice } from "../levels.ts";
import { normalChoice } from "../normal.ts";
import { chancesOf } from "./chances.ts";

export interface Verdict {
  readonly better: Choice;
  readonly cost: number;
}

/** A better move than the one played, if there is one. */
export function judgeMove(
  view: SeatView,
  contracts: readonly Contract[],
  played: Order,
  seed: number,
): Verdict | undefined {
  const better = normalChoice(view);
  if (JSON.stringify(better.order) === JSON.stringify(played)) return undefined;
  const seen = new Set([...view.hand, ...view.companies.flatMap((it) => it.fulfilled)].map(({ id }) => id));
  const [best, own] = [better.order, played].map((order) => {
    const outcome = applyOrder(view, order);
    if (!outcome.ok || outcome.view.over) return Number.NaN;
    const after = outcome.view;
    const unseen = shuffle(
      contracts.filter(({ id }) => !seen.has(id)),
      seededDice(seed),
    );
    const hands = after.handSizes.map((size, seat) => {
      const known = seat === view.seat ? after.hand : [];
      return [...known, ...unseen.splice(0, size - known.length)];
    });
    return must(chancesOf(after, hands, contracts, seed)[view.seat]);
  });
  const cost = must(best) - must(own);
  return cost > 0 ? { better, cost } : undefined;
}
