// Judges what is left of a turn, on its player's view alone.
import { seededDice } from "../../engine/dice.ts";
import { maxBy, range, sum } from "../../engine/lists.ts";
import type { Order } from "../../engine/order.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Contract, Hex } from "../../engine/vocabulary.ts";
import { LEARNED } from "../expert/learned.ts";
import { dealFor, scaledTo, tryPlan } from "../expert/lookahead.ts";
import { Network } from "../expert/network.ts";
import { choicesOf } from "../model/orders.ts";
import { resultOf, toGoIn } from "../model/outcome.ts";
import { Policy } from "../model/policy.ts";
import { type Model, modelOf } from "../model/read.ts";
import { planTurn, sureWin } from "../model/turns.ts";
import { oddsOf } from "./chances.ts";
import { foreseenLine } from "./lines.ts";

/** One move of a better turn, with the city that its track is heading for. */
export interface Advice {
  readonly order: Order;
  readonly heading?: Hex;
}

export interface Verdict {
  /** To the end of the turn, or to its first draw. */
  readonly better: readonly Advice[];
  /** By how much it raises the logarithm of the odds of winning. */
  readonly gain: number;
}

/** The position that a way of playing the turn leaves. */
interface Sequel {
  readonly model: Model;
  readonly policy: Policy;
  readonly value: number;
}

const BEAM = 10;
const ALTERNATIVES = 4;
/** A turn that seems to give up fewer points than this is not looked into. */
const SUSPECT = 0.2;
/** The best alternative is picked on some deals and measured on others, so that luck does not add to the gain. */
const DEALS = { pick: 8, glance: 12, measure: 44 };
/** In points. From `notable` on a turn may be among the three worst, and is measured again with more care. */
const LOSS = { least: 0.5, notable: 0.8 };
/** With this few contracts to go, it looks a round further, which mostly reaches the end. */
const ENDGAME = 2;

/** A better way than the one played, if there is one. `played` goes to the end of the turn, or to its first draw. */
export function judgeTurn(
  view: SeatView,
  contracts: readonly Contract[],
  played: readonly Order[],
): Verdict | undefined {
  const own = sequelOf(view, contracts, played);
  const { state } = modelOf(view, contracts);
  const rivals = planTurn(state, new Policy(new Network(LEARNED), state), BEAM)
    .slice(0, ALTERNATIVES)
    .map(({ actions }) => choicesOf(view, state, actions))
    .filter((better) => isWhole(view, better))
    .map((better) => ({ better, sequel: sequelOf(view, contracts, ordersOf(better)) }))
    .filter(({ sequel }) => sequel.value > own.value + SUSPECT);

  const toGo = toGoIn(state);
  const round = view.turn.round + (toGo <= ENDGAME ? 2 : 1);
  const worth = (sequel: Sequel, seed: number, deals: number): number => meanValue(sequel, view, round, seed, deals);
  const best = rivals.length > 1 ? maxBy(rivals, ({ sequel }) => worth(sequel, 1, DEALS.pick)) : rivals[0];
  if (!best) return undefined;
  const lossOn = (seed: number, deals: number): number => worth(best.sequel, seed, deals) - worth(own, seed, deals);
  const glance = lossOn(2, DEALS.glance);
  const loss = glance < LOSS.notable ? glance : lossOn(3, DEALS.measure);
  if (loss < LOSS.least) return undefined;
  return { better: likePlayed(view, best.better, played), gain: oddsOf(loss, toGo, view.companies.length) };
}

export function ordersOf(advice: readonly Advice[]): Order[] {
  return advice.map(({ order }) => order);
}

function isWhole(view: SeatView, advice: readonly Advice[]): boolean {
  const { own, after } = foreseenLine(view, ordersOf(advice));
  return own.at(-1)?.did === "draw" || after.turn.number !== view.turn.number;
}

/** Two actions that can be made in either order are put in the one that was played, so that only what differs does. */
function likePlayed(view: SeatView, better: readonly Advice[], played: readonly Order[]): readonly Advice[] {
  const [first, second, ...rest] = better;
  if (!first || !second || rest.length > 0 || second.order.do === "draw") return better;
  if (JSON.stringify(second.order) !== JSON.stringify(played[0])) return better;
  const swapped = [second, first];
  const [a, b] = [better, swapped].map((advice) => JSON.stringify(foreseenLine(view, ordersOf(advice)).after));
  return a === b ? swapped : better;
}

/** Cards that are drawn stay unseen, so a lucky draw is no better than an unlucky one. */
function sequelOf(view: SeatView, contracts: readonly Contract[], orders: readonly Order[]): Sequel {
  const model = modelOf(foreseenLine(view, orders).after, contracts);
  const policy = new Policy(new Network(LEARNED), model.state);
  return { model, policy, value: policy.valuer.value(model.state, view.seat) + sureWin(model.state, view.seat) };
}

function meanValue({ model, policy }: Sequel, { seat }: SeatView, round: number, seed: number, deals: number): number {
  const [trial, dice] = [model.state.copy(), seededDice(seed)];
  const values = range(scaledTo(trial.layout, deals)).map(() => {
    tryPlan(trial.copyFrom(model.state), { actions: [], value: 0 }, policy, dealFor(model, seat, dice), seat, round);
    return trial.over ? resultOf(trial, seat) : policy.valuer.value(trial, seat);
  });
  return sum(values, Number) / values.length;
}
