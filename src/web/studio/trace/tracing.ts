// A photograph that lies under a map. It stays in this tab, and is never sent anywhere.
import { boardOf } from "../../../engine/board.ts";
import { MOST_COLUMNS, MOST_ROWS } from "../../../engine/hex.ts";
import { maxBy, must, range, sum } from "../../../engine/lists.ts";
import { type Drawing, type MapEdit, type Point, pointOf } from "../../../formats/map-edits.ts";
import { centreOf, clamp, HEX_WIDTH, ROW_HEIGHT } from "../../../render/geometry.ts";
import type { Rect } from "../../../render/pen.ts";
import { MARKS } from "../state/tools.ts";
import type { Grid } from "./grid.ts";
import type { Pixels } from "./perspective.ts";

/** In map units. A hex whose centre is nearer to the photograph's edge is cut by it, and is not played on. */
const FRAME = 95;

export interface Tracing {
  readonly photo: HTMLCanvasElement;
  /** Where it lies, in map units on the drawing's own grid. */
  readonly box: Rect;
  /** The hexes that were painted by hand, and with them those that were filled in from these. */
  readonly examples: ReadonlySet<Point>;
  readonly decided: ReadonlySet<Point>;
  /** Those that had been painted before the photograph came, and are left as they are. */
  readonly kept: ReadonlySet<Point>;
  readonly isShown: boolean;
}

/** The hexes whose centres are on a photograph, and where it lies if the first of them is `A1`. */
export function sheetFor({ columns, rows, anchor }: Grid): { columns: number; rows: number; box: Rect } {
  const fraction = (value: number): number => value - Math.floor(value);
  const rowsAbove = Math.floor(anchor.y * rows);
  const [top, first] = [fraction(anchor.y * rows), fraction(anchor.x * columns + rowsAbove / 2)];
  // The second row is half a hex to the right, so it may need the first to begin beyond the photograph.
  const left = first >= 0.5 ? first - 1 : first;
  return {
    columns: Math.min(MOST_COLUMNS, Math.floor(columns - left) + 1),
    rows: Math.min(MOST_ROWS, Math.floor(rows - top) + 1),
    box: { x: -left * HEX_WIDTH, y: -top * ROW_HEIGHT, width: columns * HEX_WIDTH, height: rows * ROW_HEIGHT },
  };
}

/** Gives every hex that was not painted by hand the terrain of the example that looks most like it. */
export function filledIn(drawing: Drawing, pixels: Pixels, { box, examples, kept }: Tracing): MapEdit {
  const shift = centreOf(drawing.origin);
  const hexes = boardOf(drawing.map).cells.map((cell) => {
    const { x, y } = centreOf(cell);
    const spot = { x: x + shift.x - box.x, y: y + shift.y - box.y };
    const isWhole = Math.min(spot.x, box.width - spot.x, spot.y, box.height - spot.y) >= FRAME;
    return { cell, isWhole, point: pointOf(drawing, cell.hex), look: lookAt(pixels, spot, box) };
  });
  const known = hexes.filter(({ point }) => examples.has(point));
  const guesses = hexes
    .filter(({ cell, point }) => !cell.place && !examples.has(point) && !kept.has(point))
    .map(({ point, look, isWhole }) => {
      const nearest = maxBy(known, (it) => -sum(range(look.length), (n) => (must(it.look[n]) - must(look[n])) ** 2));
      const { terrain } = must(nearest).cell;
      return [point, MARKS[isWhole || terrain === "water" ? terrain : "off"]];
    });
  return { ground: Object.fromEntries(guesses) };
}

/** A hex's hue, brightness and roughness. Brightness counts least, as light falls unevenly on a table. */
function lookAt({ width, height, data }: Pixels, { x, y }: { x: number; y: number }, box: Rect): number[] {
  const samples = range(121).map((n) => {
    // Beyond the frame, a hex looks like what is just inside it.
    const [across, down] = [clamp(x, FRAME, box.width - FRAME), clamp(y, FRAME, box.height - FRAME)];
    const column = Math.floor(((across + ((n % 11) - 5) * 11) / box.width) * width);
    const row = Math.floor(((down + (Math.floor(n / 11) - 5) * 10) / box.height) * height);
    const [red = 0, green = 0, blue = 0] = data.subarray((row * width + column) * 4);
    const light = red + green + blue + 1;
    return { red: red / light, green: green / light, light: Math.log(light) };
  });
  const mean = (value: (sample: (typeof samples)[number]) => number): number => sum(samples, value) / samples.length;
  const light = mean((it) => it.light);
  const roughness = Math.sqrt(mean((it) => (it.light - light) ** 2));
  return [mean((it) => it.red) * 12, mean((it) => it.green) * 20, light * 0.8, roughness * 1.2];
}
