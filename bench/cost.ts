// A turn's CPU beside another checkout's, on that one's population:
// `cost <built checkout> [pairs of runs] [seconds] [turns to warm up] [games]`.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { driveLoad } from "./support/traffic.ts";

const [other, ...sizes] = process.argv.slice(2);
const [pairs = 3, seconds = 40, warmUp, games = 2000] = sizes.map(Number);
if (!other) throw new Error("Give the path of a built checkout, such as one of commit 1a2f9b4.");
const roots = [fileURLToPath(new URL("..", import.meta.url)), resolve(other)];
// The releases keep it in bench/ itself.
const populations = ["bench/support/population.ts", "bench/population.ts"];
const { populate } = await import(populations.map((file) => join(roots[1], file)).find(existsSync));
for (let pair = 0; pair < pairs; pair++) {
  const costs = [];
  for (const root of roots) {
    const fill = (path, directory) => populate(path, directory, games, games);
    const { runs } = await driveLoad({ root, rates: [5], seconds, warmUp, boards: 0, fill });
    console.log(root, runs[0].figures);
    costs.push(runs[0].cpu);
  }
  const [ours, theirs] = costs;
  console.log(Object.keys(ours).map((part) => `${part}: ratio ${(ours[part] / theirs[part]).toFixed(2)}`));
}
