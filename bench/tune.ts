// Searches for the weights in src/ai/weights.ts by self-play (the cross-entropy method), and prints them.
// It plays sketches, on negative seeds; strength is measured on the real engine, on positive ones.
import { finalPoints, playOut } from "../src/ai/playout.ts";
import { setUp } from "../src/ai/simulation.ts";
import { cardOf, copyOf, type Sketch, sketchOf } from "../src/ai/sketch.ts";
import { WEIGHTS, type Weights } from "../src/ai/weights.ts";
import { seededDice } from "../src/engine/dice.ts";
import { handOf } from "../src/engine/game.ts";
import { must, range, sum } from "../src/engine/lists.ts";
import { startGame } from "../src/engine/setup.ts";
import { seatView } from "../src/engine/view.ts";
import { openBox } from "../src/formats/box.ts";
import { crossEntropy } from "./training/cross-entropy.ts";

const GENERATIONS = Number(process.argv[2] ?? 30);
const GAMES = 240;

const { maps, deck } = openBox();
const dice = seededDice(-1);

function opening(n: number): Sketch {
  const players = range(2 + (n % 4)).map(() => "normal" as const);
  const map = must(maps[dice(maps.length)]);
  const game = startGame(setUp({ map, deck, players, difficulty: 0, seed: 0 }, dice));
  const sketch = sketchOf(seatView(game, 0));
  for (const firm of sketch.firms) {
    firm.hand = handOf(game, firm.seat).map(cardOf);
    firm.roads = must(sketch.firms[0]).roads;
  }
  sketch.deck = game.deck.map(cardOf);
  return sketch;
}

/** The mean lead over the rest of the table, who all play `field`. */
function lead(weights: Weights, field: Weights, openings: readonly Sketch[]): number {
  const leads = openings.map((start, n) => {
    const sketch = copyOf(start);
    const seat = (n >> 2) % sketch.firms.length;
    playOut(
      sketch,
      sketch.firms.map((firm) => (firm.seat === seat ? weights : field)),
    );
    const points = finalPoints(sketch);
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

const tuned = crossEntropy(
  WEIGHTS,
  { generations: GENERATIONS, population: 48, elite: 10, floorOf, dice },
  (centre) => {
    const openings = range(GAMES).map(opening);
    console.error(`${lead(centre, WEIGHTS, openings).toFixed(1)} points over the shipped weights`);
    return (weights) => lead(weights, centre, openings);
  },
);
console.log(JSON.stringify(tuned));
