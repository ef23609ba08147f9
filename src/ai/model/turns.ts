import type { Seat } from "../../engine/vocabulary.ts";
import { optionsIn } from "./options.ts";
import { winShareOf } from "./outcome.ts";
import { type Action, actionOf, KIND, kindOf, play, subjectOf } from "./play.ts";
import type { Policy } from "./policy.ts";
import type { State } from "./state.ts";

/** A way to play a turn, to its end or to its first draw, with the value of the position that it leaves. */
export interface TurnPlan {
  readonly actions: readonly Action[];
  readonly value: number;
}

/** Plans that differ only in order get the same value, give or take rounding. */
const SAME_VALUE = 1e-7;
const SURE_WIN = 1000;

/** Plans the rest of a turn by beam search, the best first. At each step, the `width` best beginnings go on. */
export function planTurn(start: State, policy: Policy, width: number): TurnPlan[] {
  const state = start.copy();
  const replay = (actions: readonly Action[]): State => {
    state.copyFrom(start);
    for (const action of actions) play(state, action);
    return state;
  };
  const finished: TurnPlan[] = [];
  for (let beam: TurnPlan[] = [{ actions: [], value: 0 }]; beam.length > 0; ) {
    const longer = beam.flatMap(({ actions }) => {
      const before = replay(actions);
      return withVariants(optionsIn(before)).map((action) => ({
        actions: [...actions, action],
        value: policy.valueOf(before, action),
      }));
    });
    beam = [];
    for (const plan of distinct(longer)) {
      const after = replay(plan.actions);
      if (after.over || after.seat !== start.seat || kindOf(plan.actions.at(-1) ?? 0) === KIND.draw) {
        finished.push({ ...plan, value: plan.value + sureWin(after, start.seat) });
      } else if (beam.length < width) beam.push(plan);
    }
  }
  return distinct(finished);
}

/** A win that is there for the taking comes before any hope of a wider margin. */
export function sureWin(state: State, seat: Seat): number {
  return state.over && winShareOf(state, seat) === 1 ? SURE_WIN : 0;
}

function withVariants(options: readonly Action[]): Action[] {
  return options.flatMap((action) =>
    kindOf(action) === KIND.fulfil ? [action, actionOf(KIND.fulfil, subjectOf(action), 1)] : [action],
  );
}

/** The best first. Of plans that come to the same thing, the first one stays. */
function distinct(plans: readonly TurnPlan[]): TurnPlan[] {
  const level = ({ value }: TurnPlan): number => Math.round(value / SAME_VALUE);
  const sorted = plans.toSorted((a, b) => level(b) - level(a));
  return sorted.filter((plan, n) => n === 0 || level(plan) !== level(sorted[n - 1] ?? plan));
}
