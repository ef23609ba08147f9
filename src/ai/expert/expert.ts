import { seededDice } from "../../engine/dice.ts";
import { isSolo } from "../../engine/rules.ts";
import type { Choice, Question } from "../levels.ts";
import { firstAllowed } from "../model/orders.ts";
import { Policy } from "../model/policy.ts";
import { modelOf } from "../model/read.ts";
import { normalChoice } from "../normal.ts";
import { pressingOn, roundsOverdue } from "./impatience.ts";
import { LEARNED } from "./learned.ts";
import { Network } from "./network.ts";
import { rankPlans, SEARCH, type Search } from "./search.ts";

/** Follows only the best-looking action at each step of its turn, and does not look ahead. */
const GREEDY: Search = { ...SEARCH, beam: 1, effort: 0 };

/** The expert's judgement without its search. */
export function hardChoice(question: Question): Choice {
  return expertChoice(question, GREEDY);
}

/** Plans whole turns with a learned value, and tries the best few against rivals of several styles. */
export function expertChoice({ view, contracts, seed }: Question, search = SEARCH): Choice {
  if (isSolo(view)) return normalChoice(view);
  const model = modelOf(view, contracts);
  const { state } = model;
  const policy = new Policy(pressingOn(new Network(LEARNED), state), state);
  // Looking ahead would let it put off to the next turn what it is impatient to do.
  const effort = roundsOverdue(state) > 0 ? 0 : search.effort;
  const plans = rankPlans(model, policy, seededDice(seed), { ...search, effort });
  return firstAllowed(view, state, plans) ?? normalChoice(view);
}
