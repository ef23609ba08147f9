// `tune [generations] [games]` searches for the weights in src/ai/normal/weights.ts by self-play (the cross-entropy
// method), and prints them. It plays on negative seeds; strength is measured on positive ones.

import { WEIGHTS, type Weights } from "../src/ai/normal/weights.ts";
import { normalChoice } from "../src/ai/normal.ts";
import { playGame, setUp } from "../src/ai/simulation.ts";
import { seededDice } from "../src/engine/dice.ts";
import { must, range, sum } from "../src/engine/lists.ts";
import { scoresOf } from "../src/engine/score.ts";
import type { Setup } from "../src/engine/setup.ts";
import { fixtureFor } from "./support/fixtures.ts";
import { crossEntropy } from "./training/cross-entropy.ts";

const [generations = 30, games = 120] = process.argv.slice(2).map(Number);
const dice = seededDice(-1);

function opening(n: number): Setup {
  const players = range(2 + (n % 4)).map(() => "normal" as const);
  return setUp(fixtureFor(players, dice(60), 0), dice);
}

/** The mean lead over the rest of the table, who all play `field`. */
function lead(weights: Weights, field: Weights, openings: readonly Setup[]): number {
  const leads = openings.map((setup, n) => {
    const seat = (n >> 2) % setup.seats.length;
    const { game } = playGame(
      setup,
      seededDice(-n),
      (view) => normalChoice(view, view.seat === seat ? weights : field).order,
    );
    const points = scoresOf(game).map(({ total }) => total);
    const own = must(points[seat]);
    return own - (sum(points, Number) - own) / (points.length - 1);
  });
  return sum(leads, Number) / leads.length;
}

/** Left free, weights that matter little drift to values that make no sense to a person watching. */
function floorOf(name: keyof Weights): number {
  if (["fulfil", "haste", "size", "factory", "track"].includes(name)) return -Infinity;
  return name === "dollar" ? 0.1 : name === "money" ? 0.5 : 0;
}

const tuned = crossEntropy(WEIGHTS, { generations, population: 48, elite: 10, floorOf, dice }, (centre) => {
  const openings = range(games).map(opening);
  console.error(`${lead(centre, WEIGHTS, openings).toFixed(1)} points over the shipped weights`);
  return (weights) => lead(weights, centre, openings);
});
console.log(JSON.stringify(tuned));
