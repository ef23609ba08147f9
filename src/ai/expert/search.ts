import type { Dice } from "../../engine/dice.ts";
import { count } from "../../engine/lists.ts";
import { KIND, kindOf } from "../model/play.ts";
import type { Policy } from "../model/policy.ts";
import type { Model } from "../model/read.ts";
import { planTurn, type TurnPlan } from "../model/turns.ts";
import { dealFor, scaledTo, tryPlan } from "./lookahead.ts";

export interface Search {
  /** Positions valued in looking ahead, for each move. A count rather than a time, so that a search can be repeated. */
  readonly effort: number;
  readonly beam: number;
  /** How many plans stay in the running in each heat. */
  readonly heats: readonly number[];
  readonly roundsAhead: number;
  /** A plan's own value counts as much as this many deals. */
  readonly trust: number;
}

export const SEARCH: Search = { effort: 12_000, beam: 12, heats: [8, 4, 2], roundsAhead: 1, trust: 4 };

const PLANS_PER_OPENING = 2;
/** A plan that seems this many points worse than the best is not tried. */
const HOPELESS = 3;
const MOST_DEALS_PER_HEAT = 40;

/**
 * Ranks the ways to play the turn. The most promising meet the same deals, in which every seat plays on for a while,
 * and the weaker ones drop out heat by heat.
 */
export function rankPlans(model: Model, policy: Policy, dice: Dice, search: Search): TurnPlan[] {
  const { state } = model;
  const { layout, seat, round } = state;
  const plans = planTurn(state, policy, search.beam);
  const effort = scaledTo(layout, search.effort);
  const trial = state.copy();
  let contenders = shortlist(plans).map((plan) => ({ plan, total: plan.value * search.trust }));
  for (const size of search.heats) {
    contenders = contenders.slice(0, size);
    if (new Set(contenders.map(({ plan }) => openingOf(plan))).size === 1) break;
    const limit = policy.valued + effort / search.heats.length;
    for (let deals = 0; deals < MOST_DEALS_PER_HEAT && policy.valued < limit; deals++) {
      const deal = dealFor(model, seat, dice);
      for (const contender of contenders) {
        tryPlan(trial.copyFrom(state), contender.plan, policy, deal, seat, round + search.roundsAhead);
        contender.total += policy.valuer.value(trial, seat);
      }
    }
    contenders.sort((a, b) => b.total - a.total);
  }
  return [...contenders.map(({ plan }) => plan), ...plans];
}

function shortlist(plans: readonly TurnPlan[]): TurnPlan[] {
  const floor = (plans[0]?.value ?? 0) - HOPELESS;
  const hopeful = plans.filter(({ value }) => value > floor);
  const openings = hopeful.map(openingOf);
  return hopeful.filter((_, n) => count(openings.slice(0, n), (it) => it === openings[n]) < PLANS_PER_OPENING);
}

/** Plans with the same opening give the same order now. Track may go on into a second link. */
function openingOf({ actions: [first = 0, second] }: TurnPlan): string {
  return kindOf(first) === KIND.begin || kindOf(first) === KIND.extend ? `${first} ${second}` : `${first}`;
}
