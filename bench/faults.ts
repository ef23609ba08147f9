// The fault harness at full length: `faults [kills] [seed] [channels] [entrants] [rounds]`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runFaults } from "../test/support/faults/run.ts";

const [kills = 1000, seed = 1, channels = 6, entrants = 13, rounds = 3] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), "steam-power-faults-"));
const report = (done: number): void => {
  if (done % 20 === 0) console.error(`${done} kills`);
};
const verdict = await runFaults({
  database: join(folder, "games.db"),
  seed,
  kills,
  channels,
  entrants,
  rounds,
  report,
});
console.log(verdict);
if (verdict.problems.length === 0) rmSync(folder, { recursive: true });
else console.log(`The database is kept in ${folder}.`);
process.exitCode = Number(verdict.problems.length > 0);
