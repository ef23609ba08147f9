import { type Dice, pick, shuffle } from "../../engine/dice.ts";
import { range } from "../../engine/lists.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { Layout } from "../model/layout.ts";
import { optionsIn } from "../model/options.ts";
import { lookAtHand, play } from "../model/play.ts";
import { type Policy, STYLES, type Style } from "../model/policy.ts";
import type { Model } from "../model/read.ts";
import type { State } from "../model/state.ts";
import type { TurnPlan } from "../model/turns.ts";

/** One way that the unknown might lie: the order of the unseen cards, and how each seat plays. */
export interface Deal {
  readonly pile: readonly number[];
  readonly styles: readonly Style[];
}

/** A rival that has fulfilled more than this many contracts a round is probably racing. */
const RACING_PACE = 0.55;

/** Cities and cards in hand. Beyond this many, a position takes noticeably longer to value. */
const USUAL_SIZE = 60;

/** An amount of work, cut down where a custom map or a huge hand makes each piece of it slower. */
export function scaledTo({ hexes, mostCards }: Layout, work: number): number {
  return Math.ceil(work * Math.min(1, USUAL_SIZE / (hexes.length + mostCards)));
}

/** `seat` plays steadily. A rival's style is drawn to suit its pace so far. */
export function dealFor({ state, unseen }: Model, seat: Seat, dice: Dice): Deal {
  const { steady, racer, builder } = STYLES;
  const styles = range(state.layout.seats).map((each) => {
    if (each === seat) return steady;
    const racing = (state.fulfilled[each] ?? 0) > state.round * RACING_PACE;
    return pick([steady, steady, racer, racing ? racer : builder], dice);
  });
  return { pile: shuffle(unseen, dice), styles };
}

/** Plays a plan for `seat`, and then plays on. Rivals are dealt first, so that every plan meets the same hands. */
export function tryPlan(state: State, plan: TurnPlan, policy: Policy, deal: Deal, seat: Seat, round: number): void {
  for (let rival = 0; rival < state.layout.seats; rival++) if (rival !== seat) lookAtHand(state, rival, deal.pile);
  for (const action of plan.actions) play(state, action);
  playThrough(state, policy, deal, seat, round);
}

/** Plays on until `seat` has ended its turn of round `round`, or the game is over. */
export function playThrough(state: State, policy: Policy, deal: Deal, seat: Seat, round: number): void {
  while (!state.over && (state.round < round || (state.round === round && state.seat <= seat))) {
    lookAtHand(state, state.seat, deal.pile);
    play(state, policy.favourite(state, optionsIn(state), deal.styles[state.seat] ?? STYLES.steady));
  }
}
