import { applyOrder } from "../../engine/blind.ts";
import { type Dice, seededDice } from "../../engine/dice.ts";
import { maxBy, must, range, sum } from "../../engine/lists.ts";
import type { Order } from "../../engine/order.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Contract, Seat } from "../../engine/vocabulary.ts";
import { LEARNED } from "../expert/learned.ts";
import { dealFor, scaledTo, tryPlan } from "../expert/lookahead.ts";
import { Network } from "../expert/network.ts";
import type { Choice } from "../levels.ts";
import { choiceOf } from "../model/orders.ts";
import { toGoIn, winShareOf } from "../model/outcome.ts";
import { Policy } from "../model/policy.ts";
import { type Model, modelOf } from "../model/read.ts";
import { planTurn, sureWin, type TurnPlan } from "../model/turns.ts";
import { chanceOf } from "./chances.ts";

export interface Verdict {
  readonly better: Choice;
  /** The chance of winning that was given up. */
  readonly cost: number;
}

/** The position after a move, and the best way to go on with the turn. */
interface Sequel {
  readonly model: Model;
  readonly policy: Policy;
  readonly plan: TurnPlan;
}

const BEAM = 8;
const ALTERNATIVES = 3;
/** A move that seems to give up fewer points than this is not looked into. */
const SUSPECT = 0.6;
/** The best alternative is picked on some deals and measured on others, so that luck does not add to the cost. */
const DEALS_TO_PICK = 6;
const DEALS_TO_GLANCE = 10;
const DEALS_TO_MEASURE = 40;
/** A move that seems to cost this much may be among the three worst, and is measured again with more care. */
const NOTABLE_COST = 0.04;
const ROUNDS_AHEAD = 1;
const LEAST_COST = 0.002;

/** A better move than the one played, if there is one. Both are followed by the best rest of the turn. */
export function judgeMove(view: SeatView, contracts: readonly Contract[], played: Order): Verdict | undefined {
  const own = sequelOf(view, contracts, played);
  const rivals = alternativesTo(view, contracts, played)
    .map((better) => ({ better, sequel: sequelOf(view, contracts, better.order) }))
    .filter(({ sequel }) => sequel.plan.value > own.plan.value + SUSPECT);

  const { seat, turn } = view;
  const chance = (sequel: Sequel, seed: number, deals: number): number =>
    meanChance(sequel, seat, turn.round + ROUNDS_AHEAD, seededDice(seed), deals);
  const best = rivals.length > 1 ? maxBy(rivals, ({ sequel }) => chance(sequel, 1, DEALS_TO_PICK)) : rivals[0];
  if (!best) return undefined;
  const loss = (seed: number, deals: number): number => chance(best.sequel, seed, deals) - chance(own, seed, deals);
  const glance = loss(2, DEALS_TO_GLANCE);
  const cost = glance < NOTABLE_COST ? glance : loss(3, DEALS_TO_MEASURE);
  return cost >= LEAST_COST ? { better: best.better, cost } : undefined;
}

function alternativesTo(view: SeatView, contracts: readonly Contract[], played: Order): Choice[] {
  const { state } = modelOf(view, contracts);
  const choices = new Map<string, Choice>();
  for (const { actions } of planTurn(state, new Policy(new Network(LEARNED), state), BEAM)) {
    const choice = choiceOf(view, state, actions);
    const key = JSON.stringify(choice?.order);
    if (choice && !choices.has(key) && key !== JSON.stringify(played)) choices.set(key, choice);
    if (choices.size === ALTERNATIVES) break;
  }
  return [...choices.values()];
}

/** Cards that the move draws stay unseen, so a lucky draw is no better than an unlucky one. */
function sequelOf(view: SeatView, contracts: readonly Contract[], order: Order): Sequel {
  const outcome = applyOrder(view, order);
  if (!outcome.ok) throw new Error(`A reviewed move was refused: ${outcome.refusal.code}`);
  const model = modelOf(outcome.view, contracts);
  const policy = new Policy(new Network(LEARNED), model.state);
  const goesOn = outcome.view.turn.seat === view.seat && order.do !== "draw";
  const plan = goesOn
    ? must(planTurn(model.state, policy, BEAM)[0])
    : { actions: [], value: policy.valuer.value(model.state, view.seat) + sureWin(model.state, view.seat) };
  return { model, policy, plan };
}

function meanChance({ model, policy, plan }: Sequel, seat: Seat, round: number, dice: Dice, deals: number): number {
  const trial = model.state.copy();
  const chances = range(scaledTo(trial.layout, deals)).map(() => {
    tryPlan(trial.copyFrom(model.state), plan, policy, dealFor(model, seat, dice), seat, round);
    return trial.over
      ? winShareOf(trial, seat)
      : chanceOf(policy.valuer.value(trial, seat), toGoIn(trial), trial.layout.seats);
  });
  return sum(chances, Number) / chances.length;
}
