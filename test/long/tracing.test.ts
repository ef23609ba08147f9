import { createCanvas } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { centreOf, HEX_WIDTH, RADIUS, ROW_HEIGHT, traceHexes } from "../../src/render/geometry.ts";
import { findGrid } from "../../src/web/studio/trace/grid.ts";
import { isConvex, straighten } from "../../src/web/studio/trace/perspective.ts";
import { sheetFor } from "../../src/web/studio/trace/tracing.ts";
import { box } from "../support/games.ts";
import { photographOf } from "../support/photo.ts";

/** In hexes, how far the farthest of the found hexes is from a true one, if the photograph shows `window`. */
function errorOf(grid, window) {
  const { columns, rows, box: placed } = sheetFor(grid);
  const truths = range(40).flatMap((row) => range(36).map((column) => centreOf({ column: column - 5, row: row - 4 })));
  const corners = [0, columns - 1].flatMap((column) => [0, rows - 1].map((row) => centreOf({ column, row })));
  const errors = corners.map(({ x, y }) => {
    const seen = {
      x: window.x + ((x - placed.x) / placed.width) * window.width,
      y: window.y + ((y - placed.y) / placed.height) * window.height,
    };
    return Math.min(...truths.map((it) => Math.hypot(it.x - seen.x, it.y - seen.y))) / HEX_WIDTH;
  });
  return Math.max(
    ...errors,
    Math.abs(grid.columns - window.width / HEX_WIDTH),
    Math.abs(grid.rows - window.height / ROW_HEIGHT),
  );
}

test.each(["germany", "usa", "ireland", "alps", "japan", "britain"])(
  "the grid is found on a slanted photograph of %s",
  async (id) => {
    const { pixels, corners, window } = await photographOf(box.maps.find((it) => it.id === id));
    const flat = { width: 1000, height: 1200, data: new Uint8ClampedArray(4 * 1000 * 1200) };
    const seen = corners.map(({ x, y }) => ({ x: x * pixels.width, y: y * pixels.height }));
    straighten({ width: pixels.width, height: pixels.height, data: pixels.data }, seen, flat);
    expect(errorOf(findGrid(flat), window)).toBeLessThan(0.3);
  },
);

test("the grid is found on a board that has nothing but its outlines", () => {
  const window = { x: -130, y: 40, width: 2900, height: 2100 };
  const pen = createCanvas(1160, 840).getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, 1160, 840);
  pen.scale(0.4, 0.4);
  pen.translate(-window.x, -window.y);
  traceHexes(
    pen,
    range(20).flatMap((row) => range(22).map((column) => centreOf({ column: column - 2, row }))),
    RADIUS,
  );
  pen.lineWidth = 5;
  pen.stroke();
  expect(errorOf(findGrid(pen.getImageData(0, 0, 1160, 840)), window)).toBeLessThan(0.1);
});

test("corners that cross are not a board's", () => {
  const [a, b, c, d] = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([x, y]) => ({ x, y }));
  expect([isConvex([a, b, c, d]), isConvex([a, c, b, d])]).toEqual([true, false]);
});
