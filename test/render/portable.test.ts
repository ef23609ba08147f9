import { readFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { publicView } from "../../src/engine/view.ts";
import { landOf } from "../../src/render/geometry.ts";
import { through } from "../../src/render/pen.ts";
import { changedBy } from "../../src/render/picture.ts";
import { drawPieces } from "../../src/render/pieces.ts";
import { onCanvas } from "../../src/render/server/bitmap.ts";
import { drawBoard, frameBoard } from "../../src/render/server/board.ts";
import { drawTerrain } from "../../src/render/terrain.ts";
import { playedGame } from "../support/games.ts";

const BORDER = 16;
const SOURCE = new URL("../../src/", import.meta.url);

test("what draws the map imports only the engine and itself", () => {
  const found = new Set(["pieces", "terrain", "labels", "crop-layout"].map((name) => `render/${name}.ts`));
  for (const file of found) {
    expect(file).toMatch(/^(engine\/.+|render\/[\w-]+)\.ts$/);
    const url = new URL(file, SOURCE);
    for (const [, path] of readFileSync(url, "utf8").matchAll(/ from "(.+)";/g)) {
      found.add(path.startsWith(".") ? new URL(path, url).href.slice(SOURCE.href.length) : path);
    }
  }
});

test("a board made of kept pieces looks like one stroked on a plain context", () => {
  const { game, steps } = playedGame({ players: ["normal", "normal", "normal", "normal", "normal"] });
  const view = publicView(game);
  const marks = { changed: changedBy(steps.slice(-6).map(({ event }) => event)) };
  const { window, scale, width, top, bottom } = frameBoard(view.map);
  const plain = createCanvas(width, bottom - top).getContext("2d");
  through(plain, window, scale, () => {
    drawTerrain(plain, view.map, landOf(view.map, 200));
    drawPieces(plain, view, marks, window, { halo: 38 });
  });
  const kept = onCanvas(drawBoard({ kind: "board", view, marks, names: [] }, "en")).getContext("2d");
  const inside = (pen, y) => pen.getImageData(BORDER, y + BORDER, width - 2 * BORDER, bottom - top - 2 * BORDER);
  const [a, b] = [inside(plain, 0), inside(kept, top)];
  // Edges differ a little, since pieces land on whole pixels.
  let unlike = 0;
  for (let n = 0; n < a.data.length; n++) if (Math.abs(a.data[n] - b.data[n]) > 110) unlike++;
  expect(unlike / a.data.length).toBeLessThan(0.001);
});
