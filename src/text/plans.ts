import type { SeatView } from "../engine/view.ts";
import type { PlanFault, PlanOutcome, PlanView } from "../games/index.ts";
import type { Cast } from "./names.ts";
import type { Phrase } from "./phrase.ts";
import { bold, dotted, say, spaced } from "./phrase.ts";
import { orderPhrase } from "./reasons.ts";
import { wordRefusal } from "./refusals.ts";

/** What became of a plan, or what would. */
export function wordPlanOutcome(outcome: PlanOutcome, cast: Cast, past: boolean): Phrase {
  if (outcome.code === "plan.played") return say("plan.played");
  return spaced([say(past ? "plan.not-played" : "plan.would-fail"), wordFault(outcome, cast)]);
}

function wordFault(fault: PlanFault, cast: Cast): Phrase {
  if (fault.code === "plan.last-round") return say(fault.code);
  const step = fault.step + 1;
  if (fault.code === "plan.dearer") return say(fault.code, { step, price: fault.price, planned: fault.planned });
  const { reason } = fault;
  if (reason?.code === "bonus-waits") return say("plan.bonus-open", { step, bonus: say(`bonus.${reason.bonus}`) });
  return spaced([say(fault.code, { step }), reason && wordRefusal(reason, cast)]);
}

/** A line for each step, with what it may cost. */
export function wordPlan(view: SeatView, { steps }: PlanView): Phrase[] {
  return steps.map(({ order, heading, price }, n) =>
    dotted([
      spaced([bold(n + 1), orderPhrase(view, order, heading?.to)]),
      price > 0 && say("plan.price", { money: price }),
    ]),
  );
}
