import { seededDice } from "../../engine/dice.ts";
import { isSolo } from "../../engine/rules.ts";
import type { Choice, Question } from "../levels.ts";
import { firstAllowed } from "../model/orders.ts";
import type { Valuer } from "../model/outcome.ts";
import { Policy } from "../model/policy.ts";
import { modelOf } from "../model/read.ts";
import { normalChoice } from "../normal.ts";
import { LEARNED } from "./learned.ts";
import { Network } from "./network.ts";
import { rankPlans, SEARCH } from "./search.ts";

/** A game has dragged on once it has lasted this many rounds for each contract that it takes to end. */
const PATIENT_ROUNDS = 1.7;
/** Enough to buy any ordinary card's goods from the bank. */
const AMPLE_MONEY = 20;

/** Plans whole turns with a learned value, and tries the best few against rivals of several styles. */
export function expertChoice({ view, contracts, seed }: Question, search = SEARCH, weights = LEARNED): Choice {
  if (isSolo(view)) return normalChoice(view);
  const model = modelOf(view, contracts);
  const { state } = model;
  const network = new Network(weights);
  const overdue = state.round - state.layout.target * PATIENT_ROUNDS;
  const policy = new Policy(overdue > 0 ? impatient(network, overdue) : network, state);
  // Looking ahead would let it put off to the next turn what it is impatient to do.
  const plans = rankPlans(model, policy, seededDice(seed), overdue > 0 ? { ...search, effort: 0 } : search);
  return firstAllowed(view, state, plans) ?? normalChoice(view);
}

/** Where goods and cards have run out, waiting can look best for ever. This presses on to the end. */
function impatient(valuer: Valuer, overdue: number): Valuer {
  return {
    value(state, seat) {
      const means = Math.min(state.held[seat] ?? 0, 1) + Math.min((state.money[seat] ?? 0) / AMPLE_MONEY, 1);
      const progress = Math.min(state.fulfilled[seat] ?? 0, state.layout.target) + 0.4 * means;
      return valuer.value(state, seat) + overdue * progress;
    },
  };
}
