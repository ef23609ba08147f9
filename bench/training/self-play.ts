// Games in the model, and what they teach.
import { type Network, POINTS_PER_UNIT } from "../../src/ai/expert/network.ts";
import { layoutOf } from "../../src/ai/model/layout.ts";
import { optionsIn } from "../../src/ai/model/options.ts";
import { leadOf, resultOf } from "../../src/ai/model/outcome.ts";
import { kindOf, lookAtHand, play } from "../../src/ai/model/play.ts";
import { Policy, STYLES, type Style } from "../../src/ai/model/policy.ts";
import { type Model, modelWith } from "../../src/ai/model/read.ts";
import { setUp } from "../../src/ai/simulation.ts";
import { type Dice, pick, shuffle } from "../../src/engine/dice.ts";
import { must, range } from "../../src/engine/lists.ts";
import { startGame } from "../../src/engine/setup.ts";
import { publicView } from "../../src/engine/view.ts";
import { BONUSES, type Contract, GOODS } from "../../src/engine/vocabulary.ts";
import { deck, fixtureFor } from "../support/fixtures.ts";

export interface Lesson {
  readonly inputs: Float32Array;
  /** What the network should have answered. */
  readonly target: number;
}

interface Decision {
  readonly inputs: Float32Array | undefined;
  readonly lead: number;
  readonly chosen: number;
  readonly best: number;
}

const SEAT_COUNTS = [2, 2, 2, 2, 3, 3, 4, 4, 4, 5];
const LONGEST_GAME = 36;
const RIVAL_STYLES: readonly Style[] = [STYLES.racer, STYLES.racer, STYLES.builder];
/** How much of a later surprise is passed back to the decision before it: the λ of TD(λ). */
const TRACE = 0.75;

/** A new game, whose `unseen` cards are in the order they will be dealt. */
function opening(seats: number, dice: Dice, cutOff: number, contracts: readonly Contract[]): Model {
  const players = range(seats).map(() => "normal" as const);
  const view = publicView({ ...startGame(setUp(fixtureFor(players, dice(60), 0), dice)), cutOff });
  const { state, unseen } = modelWith(
    layoutOf(view, contracts),
    view,
    players.map(() => []),
  );
  return { state, unseen: shuffle(unseen, dice) };
}

/** A map may bring its own deck, so some games are played with cards made up on the spot. */
function customDeck(dice: Dice): Contract[] {
  const most = 2 + dice(4);
  return deck.map(({ id }) => {
    const goods = range(1 + dice(most)).map(() => pick(GOODS, dice));
    const bonus = dice(4) === 0 && { bonus: pick(BONUSES, dice) };
    return { id, goods, money: dice(6), points: goods.length + dice(goods.length + 2), ...bonus };
  });
}

/** One game of the network against itself, in which some seats lean to a style and all now and then experiment. */
export function selfPlay(network: Network, dice: Dice): Lesson[] {
  const seats = pick(SEAT_COUNTS, dice);
  const cutOff = dice(20) === 0 ? 3 + dice(14) : LONGEST_GAME;
  const { state, unseen } = opening(seats, dice, cutOff, dice(12) === 0 ? customDeck(dice) : deck);
  const policy = new Policy(network, state);
  const styles = range(seats).map(() => (dice(6) === 0 ? pick(RIVAL_STYLES, dice) : STYLES.steady));
  const decisions = styles.map((): Decision[] => []);
  while (!state.over) {
    const { seat } = state;
    lookAtHand(state, seat, unseen);
    const options = optionsIn(state);
    const values = options.map((action) => policy.valueOf(state, action));
    const whim = dice(16) === 0 ? 8 : 0.6;
    const style = must(styles[seat]);
    const urges = options.map(
      (action, n) => must(values[n]) + (style[kindOf(action)] ?? 0) + (whim * dice(1000)) / 1000,
    );
    const choice = urges.indexOf(Math.max(...urges));
    play(state, must(options[choice]));
    must(decisions[seat]).push({
      inputs: state.over ? undefined : Float32Array.from(network.features.describe(state, seat)),
      lead: leadOf(state, seat),
      chosen: must(values[choice]),
      best: Math.max(...values),
    });
  }
  return decisions.flatMap((made, seat) => lessonsOf(made, resultOf(state, seat)));
}

/** Each position's target is the best value at the next decision, so an experiment is not held against it. */
function lessonsOf(decisions: readonly Decision[], result: number): Lesson[] {
  const lessons: Lesson[] = [];
  let outcome = result;
  for (const { inputs, lead, chosen, best } of decisions.toReversed()) {
    if (inputs) lessons.push({ inputs, target: (outcome - lead) / POINTS_PER_UNIT });
    outcome = best + TRACE * (outcome - chosen);
  }
  return lessons;
}
