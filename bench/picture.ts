// The CPU time and size of a late five-player game's pictures.
// `npm run bench -- picture [built checkout] [games]` measures that checkout too, taking turns with it, and prints
// ratios. An empty path leaves the comparison out.

import { type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { percentile } from "../src/ai/tally.ts";
import { range } from "../src/engine/lists.ts";
import { publicView } from "../src/engine/view.ts";
import { changedBy, citiesIn } from "../src/render/picture.ts";
import { playedGame } from "../test/support/games.ts";

const POSITIONS = 8;
const GAMES = Number(process.argv[3] ?? 8);
const WARM_UP_GAMES = GAMES;

const names = range(5).map(() => "normal");

/** One turn's pictures: the post's board, and the panel's crops. */
function turnAt(steps, n: number) {
  const { before } = steps[n];
  const view = publicView(before);
  const events = steps.slice(n - 2, n).map(({ event }) => event);
  const marks = { changed: changedBy(events) };
  const board = { kind: "board", view, names, marks };
  const links = view.links.filter(({ seat }) => seat === view.turn.seat);
  const hexesOf = ({ from, tiles, to }) => [from, ...tiles.map(({ hex }) => hex), to];
  const stocked = view.factories.filter(({ goods }) => goods > 0).map(({ city }) => city);
  const network = { kind: "crop", view, marks, focus: links.flatMap(hexesOf), named: stocked.slice(0, 6) };
  const routes = [links[0], links.at(-1)].map((link) => {
    return { view, marks: { changed: link.tiles.map(({ hex }) => hex) }, focus: hexesOf(link) };
  });
  const crops = routes.map((it) => ({ ...it, kind: "crop", shape: "tall", named: [it.focus[0], it.focus.at(-1)] }));
  // `taps` counts 4.6 crops a turn.
  return [{ ...board, named: citiesIn(events) }, network, network, ...crops, ...(n % 8 < 5 ? [network] : [])];
}

// Each side has a process of its own, so that neither is charged for collecting the other's garbage.
const PAINTER = `
  const { default: draw } = await import(process.argv[1]);
  let before = 0;
  process.on("message", async (picture) => {
    const { length } = await draw({ picture, language: "en" });
    await new Promise(setImmediate);
    const { user, system } = process.cpuUsage();
    process.send({ ms: (user + system - before) / 1000, kib: length / 1024 });
    before = user + system;
  });
  process.send("ready");`;

async function startPainter(checkout: string) {
  const entry = pathToFileURL(resolve(checkout, "dist/src/render/draw.js")).href;
  const stdio: StdioOptions = ["ignore", "inherit", "inherit", "ipc"];
  const child = spawn(process.execPath, ["--input-type=module", "--eval", PAINTER, entry], { stdio });
  child.on("exit", (code) => code && process.exit(code));
  await once(child, "message");
  return child;
}

const checkouts = Object.entries({ ours: resolve(import.meta.dirname, ".."), baseline: process.argv[2] });
const sides = [];
for (const [name, checkout] of checkouts.filter(([, path]) => path)) {
  sides.push({ name, painter: await startPainter(checkout), turns: [] });
}

// The caches are filled by other games than those measured, and no position comes twice.
for (const seed of range(WARM_UP_GAMES + GAMES).toReversed()) {
  const { steps } = playedGame({ players: names, seed: seed + 1 });
  for (const n of range(POSITIONS)) {
    const pictures = turnAt(steps, steps.length - 1 - 2 * n);
    for (const { painter, turns } of n % 2 === 0 ? sides : sides.toReversed()) {
      const drawn = [];
      for (const picture of pictures) {
        painter.send(picture);
        drawn.push((await once(painter, "message"))[0]);
      }
      if (seed < GAMES) turns.push(drawn);
    }
  }
}

for (const { painter } of sides) painter.disconnect();

const total = (values: number[]) => values.reduce((a, b) => a + b, 0);
const [ours, baseline] = sides.map(({ name, turns }) => {
  const board = percentile(
    turns.map(([{ ms }]) => ms),
    0.5,
  );
  const turn = total(turns.flat().map(({ ms }) => ms)) / turns.length;
  const largest = Math.max(...turns.map(([{ kib }]) => kib));
  const sent = total(turns.flat().map(({ kib }) => kib)) / turns.length;
  console.log(
    `${name}: a board in ${board.toFixed(1)} ms and at most ${largest.toFixed(0)} KiB;`,
    `a turn in ${turn.toFixed(1)} ms and ${sent.toFixed(0)} KiB`,
  );
  return { board, turn };
});
if (baseline) {
  const ratio = (of: "board" | "turn") => (ours[of] / baseline[of]).toFixed(2);
  console.log(`CPU time against the baseline: a board ${ratio("board")}, a turn ${ratio("turn")}`);
}
