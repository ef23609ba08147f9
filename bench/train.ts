// `train [games] [file]` teaches the expert's network from nothing, by self-play on a negative seed, and writes it to
// the file, if one is given. The expert reads src/ai/expert/learned.ts. The same number of games gives the same file.
import { writeFileSync } from "node:fs";
import { Network, POINTS_PER_UNIT } from "../src/ai/expert/network.ts";
import { pick, seededDice } from "../src/engine/dice.ts";
import { chunk, range } from "../src/engine/lists.ts";
import { Learner } from "./training/learner.ts";
import { type Lesson, selfPlay } from "./training/self-play.ts";

const GAMES = Number(process.argv[2] ?? 36_000);
const FILE = process.argv[3];
/** The latest lessons are kept, and each game is followed by a few steps on random ones. */
const MEMORY = 150_000;
const BATCH = 128;
const STEPS_PER_GAME = 2;
const FIRST_RATE = 0.0015;
const LAST_RATE = 0.00005;
const REPORTS = 20;
const SCALE = 10_000;

function sourceOf(weights: Float64Array, games: number): string {
  const rows = chunk(
    Array.from(weights, (weight) => Math.round(weight * SCALE)),
    20,
  );
  return `// Written by \`npm run bench -- train ${games} src/ai/expert/learned.ts\`. Do not edit.
const WEIGHTS = \`
${rows.map((row) => row.join(" ")).join("\n")}
\`;

export const LEARNED = Float64Array.from(WEIGHTS.trim().split(/\\s/), (weight) => Number(weight) / ${SCALE});
`;
}

const dice = seededDice(-2);
const learner = new Learner(dice);
const memory: Lesson[] = [];
let [lessons, loss, lessonsReported] = [0, 0, 0];
for (let game = 1; game <= GAMES; game++) {
  for (const lesson of selfPlay(new Network(learner.weights), dice)) memory[lessons++ % MEMORY] = lesson;
  const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - game / GAMES) ** 2;
  for (const _ of range(STEPS_PER_GAME))
    loss += learner.learn(
      range(BATCH).map(() => pick(memory, dice)),
      rate,
    );

  const period = Math.ceil(GAMES / REPORTS);
  if (game % period !== 0 && game !== GAMES) continue;
  const error = Math.sqrt(loss / period / STEPS_PER_GAME) * POINTS_PER_UNIT;
  const decisions = (lessons - lessonsReported) / period;
  console.log(
    `${game} games, ${process.uptime().toFixed(0)} s: off by ${error.toFixed(2)} points, ${decisions.toFixed(0)} decisions a game`,
  );
  [loss, lessonsReported] = [0, lessons];
  if (FILE) writeFileSync(FILE, sourceOf(learner.weights, game));
}
