// A late five-player board from state to PNG, against drawing it all and encoding with defaults.
import { setImmediate as breathe } from "node:timers/promises";
import { percentile } from "../src/ai/tally.ts";
import { range } from "../src/engine/lists.ts";
import { publicView } from "../src/engine/view.ts";
import { drawBoard, forgetTerrain } from "../src/render/board.ts";
import draw from "../src/render/draw.ts";
import { changedBy } from "../src/render/picture.ts";
import { playedGame } from "../test/support/games.ts";

const names = range(5).map(() => "normal");
const { steps } = playedGame({ players: names });
const times = { naive: [], ours: [] };
let bytes = 0;
for (const [n, { before }] of steps.slice(-25).entries()) {
  const marks = { changed: changedBy(steps.slice(n - 27, n - 25).map(({ event }) => event)) };
  const picture = { kind: "board", view: publicView(before), names, marks } as const;
  const ways = {
    naive() {
      forgetTerrain();
      return drawBoard(picture, "en").encode("png");
    },
    ours: () => draw({ picture, language: "en" }),
  };
  for (const [way, run] of Object.entries(ways)) {
    await breathe();
    const began = performance.now();
    bytes = (await run()).length;
    times[way].push(performance.now() - began);
  }
}
const [naive, ours] = [percentile(times.naive, 0.5), percentile(times.ours, 0.5)];
console.log(
  `${ours.toFixed(0)} ms against ${naive.toFixed(0)} ms: ${(naive / ours).toFixed(1)} times as fast, in ${Math.round(bytes / 1024)} KiB`,
);
