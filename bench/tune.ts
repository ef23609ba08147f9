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

const GENERATIONS = Number(process.argv[2] ?? 30);
const POPULATION = 48;
const ELITE = 10;
const GAMES = 240;

const { maps, deck } = openBox();
const dice = seededDice(-1);
const names = Object.keys(WEIGHTS).filter((name): name is keyof Weights => name in WEIGHTS);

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

function tasteOf(value: (name: keyof Weights) => number): Weights {
  const weights = { ...WEIGHTS };
  for (const name of names) weights[name] = value(name);
  return weights;
}

/** Left free, weights that matter little drift to values that make no sense to a person watching. */
function floorOf(name: keyof Weights): number {
  if (["fulfil", "haste", "size", "factory", "track"].includes(name)) return -Infinity;
  return name === "dollar" ? 0.1 : name === "money" ? 0.5 : 0;
}

const bell = (): number => sum(range(12), () => dice(1000) / 1000) - 6;
let mean = WEIGHTS;
let spread = tasteOf((name) => 0.06 + Math.abs(WEIGHTS[name]) * 0.25);
for (const generation of range(GENERATIONS)) {
  const openings = range(GAMES).map(opening);
  const [centre, width] = [mean, spread];
  const elite = range(POPULATION)
    .map(() => tasteOf((name) => Math.max(floorOf(name), centre[name] + bell() * width[name])))
    .map((weights) => ({ weights, lead: lead(weights, centre, openings) }))
    .toSorted((a, b) => b.lead - a.lead)
    .slice(0, ELITE);
  mean = tasteOf((name) => sum(elite, ({ weights }) => weights[name]) / ELITE);
  spread = tasteOf((name) => {
    const deviation = Math.sqrt(sum(elite, ({ weights }) => (weights[name] - centre[name]) ** 2) / ELITE);
    return width[name] * 0.7 + deviation * 0.3;
  });
  console.error(
    `generation ${generation + 1}: ${lead(mean, WEIGHTS, openings).toFixed(1)} points over the shipped weights`,
  );
}
console.log(JSON.stringify(tasteOf((name) => Number(mean[name].toFixed(2)))));
