// The real bot process under load:
// `load [turns a second, such as 5,8,12] [seconds] [live games] [stored games] [turns to warm up]`.
import { fileURLToPath } from "node:url";
import { populate } from "./support/population.ts";
import { driveLoad } from "./support/traffic.ts";

const [rates = "5,12,16", ...sizes] = process.argv.slice(2);
const [seconds = 60, live = 10_000, stored = live, warmUp] = sizes.map(Number);
const { overall, runs } = await driveLoad({
  root: fileURLToPath(new URL("..", import.meta.url)),
  rates: rates.split(",").map(Number),
  seconds,
  warmUp,
  boards: 500,
  fill: (path, directory) => populate(path, directory, live, stored),
});
for (const { rate, figures } of runs) console.log(`${rate} turns a second`, figures);
console.log(overall);
