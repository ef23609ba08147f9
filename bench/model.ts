import { runModel } from "../test/support/model/run.ts";

// The model-based test of the game service at length: `npm run bench -- model [steps] [seed]`.
const [wanted = 100_000, firstSeed = 1] = process.argv.slice(2).map(Number);
const totals = { steps: 0, endings: {}, news: {}, plans: {}, checks: {} };
for (let seed = firstSeed; totals.steps < wanted; seed++) {
  const met = await runModel({ seed, runs: 20, length: 250, shrinks: false });
  totals.steps += met.steps;
  for (const kind of ["endings", "news", "plans", "checks"]) {
    for (const [key, times] of Object.entries<number>(met[kind])) totals[kind][key] = (totals[kind][key] ?? 0) + times;
  }
  console.log(`seed ${seed}: ${totals.steps} steps`);
}
console.log("No invariant was broken.", totals);
