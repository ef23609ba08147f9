// A turn's CPU beside another checkout's, on that one's population:
// `cost <built checkout> [pairs of runs] [seconds] [turns to warm up]`.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { driveLoad } from "./traffic.ts";

const [other, ...sizes] = process.argv.slice(2);
const [pairs = 3, seconds = 40, warmUp] = sizes.map(Number);
if (!other) throw new Error("Give the path of a built checkout, such as one of commit 36848b1.");
const roots = [fileURLToPath(new URL("..", import.meta.url)), resolve(other)];
const { populate } = await import(`${roots[1]}/bench/population.ts`);
for (let pair = 0; pair < pairs; pair++) {
  const costs = [];
  for (const root of roots) {
    const fill = (path, directory) => populate(path, directory, 2000, 2000);
    const { runs } = await driveLoad({ root, rates: [5], seconds, warmUp, boards: 0, fill });
    console.log(root, runs[0].figures);
    costs.push(runs[0].cpu);
  }
  const [ours, theirs] = costs.map(({ main, pictures }) => main + pictures);
  console.log(costs, `ratio ${(ours / theirs).toFixed(2)}`);
}
