// Searches for the weights in src/ai/rusher.ts, and prints them. It plays in the model, on a negative seed, against
// the expert's network without its search.
import { LEARNED } from "../src/ai/expert/learned.ts";
import { Network } from "../src/ai/expert/network.ts";
import { optionsIn } from "../src/ai/model/options.ts";
import { resultOf } from "../src/ai/model/outcome.ts";
import { lookAtHand, play } from "../src/ai/model/play.ts";
import { Policy, STYLES } from "../src/ai/model/policy.ts";
import type { Model } from "../src/ai/model/read.ts";
import { RUSHER_WEIGHTS, type RusherWeights, rusherPlans } from "../src/ai/rusher.ts";
import { seededDice } from "../src/engine/dice.ts";
import { must, range, sum } from "../src/engine/lists.ts";
import { crossEntropy } from "./training/cross-entropy.ts";
import { opening } from "./training/self-play.ts";

const GENERATIONS = Number(process.argv[2] ?? 14);
const GAMES = 36;
const BEAM = 4;
const dice = seededDice(-3);

function result(weights: RusherWeights, { state: start, unseen }: Model, seat: number): number {
  const state = start.copy();
  const rival = new Policy(new Network(LEARNED), state);
  while (!state.over) {
    lookAtHand(state, state.seat, unseen);
    if (state.seat !== seat) play(state, rival.favourite(state, optionsIn(state), STYLES.steady));
    else for (const action of must(rusherPlans(state, weights, BEAM)[0]).actions) play(state, action);
  }
  return resultOf(state, seat);
}

/** Without its haste it would no longer be a rusher. */
const floorOf = (name: keyof RusherWeights): number => (name === "haste" ? 2 : 0);
const search = { generations: GENERATIONS, population: 24, elite: 6, floorOf, dice };
const tuned = crossEntropy(RUSHER_WEIGHTS, search, (centre) => {
  const openings = range(GAMES).map(() => opening(2, dice));
  const scoreOf = (weights: RusherWeights): number =>
    sum(range(GAMES), (n) => result(weights, must(openings[n]), n % 2)) / GAMES;
  console.error(`${scoreOf(centre).toFixed(1)} points a game`);
  return scoreOf;
});
console.log(JSON.stringify(tuned));
