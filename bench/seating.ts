// `seating [tournaments]`: three Swiss rounds at tables of four with random results, beside random seating.

import { seatRound, tableSizes } from "../src/competitions/tournaments/seating.ts";
import { shuffle } from "../src/engine/dice.ts";
import { range, sum } from "../src/engine/lists.ts";
import { playSwiss } from "../test/support/swiss.ts";

const TOURNAMENTS = Number(process.argv[2] ?? 20);
let slowest = 0;

const timed: typeof seatRound = (...given) => {
  const began = performance.now();
  const tables = seatRound(...given);
  slowest = Math.max(slowest, performance.now() - began);
  return tables;
};

const atRandom: typeof seatRound = (people, size, _, dice) => {
  const ids = shuffle(
    people.map(({ id }) => id),
    dice,
  );
  return tableSizes(ids.length, size).map((seats) => ids.splice(0, seats));
};

const rows = [13, 16, 32, 33, 64, 256].map((entrants) => {
  const [ours, random] = [timed, atRandom].map((seat) =>
    range(TOURNAMENTS).map((seed) => playSwiss({ entrants, seed, seat })),
  );
  const both = (figure: string): string =>
    [ours, random].map((runs) => (sum(runs, (run) => run[figure]) / runs.length).toFixed(2)).join(" / ");
  return {
    entrants,
    rematches: both("rematches"),
    "seat imbalance": both("seatImbalance"),
    "points gap at a table": both("pointsGap"),
  };
});
console.log("Each figure is ours / random.");
console.table(rows);
console.log(`The slowest round took ${slowest.toFixed(0)} ms to seat.`);
