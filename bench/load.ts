// The real bot process under load: `load [turns a second] [seconds] [live games] [stored games]`.
import { fileURLToPath } from "node:url";
import { populate } from "./population.ts";
import { driveLoad } from "./traffic.ts";

const [rate = 12, seconds = 60, live = 10_000, stored = live] = process.argv.slice(2).map(Number);
const root = fileURLToPath(new URL("..", import.meta.url));
const { figures } = await driveLoad({
  root,
  rate,
  seconds,
  boards: 500,
  fill: (path, directory) => populate(path, directory, live, stored),
});
console.table(figures);
