// `smoke [names]` runs every benchmark at its smallest size, to show that each still works. The figures mean nothing.
// It fails if a benchmark fails, has no row in `SMALLEST`, or changes a file of the checkout.
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { MINUTE } from "../src/util/durations.ts";
import { benchmarks } from "./support/catalogue.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "steam-power-smoke-"));
const LONGEST_RUN = 10 * MINUTE;

/** The arguments of each run; a benchmark with several parts has a run for each. The slowest come first. */
const SMALLEST: Readonly<Record<string, readonly (readonly (string | number)[])[]>> = {
  faults: [[1, 1, 1, 4, 1]],
  stalls: [[4, 30]],
  page: [
    ["speed", 1],
    ["taps", 1],
  ],
  review: [
    ["fit", 1],
    ["chances", 1],
    ["blunders", 1],
    ["cost", 1],
  ],
  club: [[root, 2, 1, 0]],
  cost: [[root, 1, 1, 5, 10]],
  // Fewer games would have no league.
  load: [[2, 2, 1000, 1002, 5]],
  model: [[1]],
  community: [[10]],
  boards: [[10, "both", 2]],
  visitors: [[5, 1]],
  taps: [[1]],
  atlas: [[1]],
  puzzles: [[1]],
  picture: [["", 1]],
  strength: [["all", 1]],
  balance: [[2]],
  engine: [[1]],
  seating: [[1]],
  "fair-start": [
    ["fit", 2],
    ["normal", 2, "--short"],
  ],
  tune: [[1, 1]],
  train: [[2, join(scratch, "learned.ts")]],
};

/** When each file that git does not ignore was last written. */
function writeTimes(): Map<string, number | undefined> {
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
  const paths = files.toString().split("\0").filter(Boolean);
  return new Map(paths.map((path) => [path, statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs]));
}

/** Runs one benchmark in a process of its own, and returns what went wrong. */
async function problemsOf(words: readonly string[]): Promise<string[]> {
  const began = performance.now();
  const command = [...process.execArgv, join(root, "bench/main.ts"), ...words];
  try {
    await promisify(execFile)(process.execPath, command, { timeout: LONGEST_RUN });
    console.log(`${words.join(" ")}: ${((performance.now() - began) / 1000).toFixed(0)} s`);
    return [];
  } catch (error) {
    console.error(error.stdout, error.stderr);
    return [`${words.join(" ")} ${error.killed ? "did not end" : "failed"}`];
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : benchmarks();
const problems = chosen.filter((name) => !SMALLEST[name]?.length).map((name) => `${name} has no smallest size`);
const runs = Object.entries(SMALLEST)
  .filter(([name]) => chosen.includes(name))
  .flatMap(([name, sizes]) => sizes.map((size) => [name, ...size.map(String)]));

const before = writeTimes();
const limit = pLimit(availableParallelism());
problems.push(...(await Promise.all(runs.map((words) => limit(problemsOf, words)))).flat());
const after = writeTimes();
for (const path of new Set([...before.keys(), ...after.keys()])) {
  if (before.get(path) !== after.get(path)) problems.push(`${path} was written`);
}
rmSync(scratch, { recursive: true });

console.log(problems.length > 0 ? problems.join("\n") : `All ${chosen.length} benchmarks ran.`);
process.exitCode = Number(problems.length > 0);
