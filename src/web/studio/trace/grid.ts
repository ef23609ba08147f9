// Finds the hexes in a straightened photograph. Whatever is printed on them repeats, and so shows as three waves.
import { MOST_COLUMNS, MOST_ROWS } from "../../../engine/hex.ts";
import { maxBy, must, range, sum } from "../../../engine/lists.ts";
import { between, type Point } from "../../../render/pen.ts";
import type { Pixels } from "./perspective.ts";

/** How hexes lie on a photograph, whose width and height count as 1. */
export interface Grid {
  /** How many hexes and rows the photograph spans, which need not be whole. */
  readonly columns: number;
  readonly rows: number;
  /** The centre of any one hex. */
  readonly anchor: Point;
}

export const GRID_RANGE = { columns: [5, MOST_COLUMNS + 1], rows: [5, MOST_ROWS + 1] } as const;
/** The photograph is reduced to a square of this side. */
const SIDE = 192;
const STEP = { coarse: 0.2, fine: 0.025 };

/** Across and down a hex. */
const BINS = 32;
/** Three sides of a hex, in hexes across and rows down. Its neighbours have the others. */
const SIDES = [
  [
    { x: 0, y: -2 / 3 },
    { x: 0.5, y: -1 / 3 },
  ],
  [
    { x: 0.5, y: -1 / 3 },
    { x: 0.5, y: 1 / 3 },
  ],
  [
    { x: 0.5, y: 1 / 3 },
    { x: 0, y: 2 / 3 },
  ],
] as const;

interface Wave {
  readonly real: number;
  readonly imaginary: number;
}

export function findGrid(photo: Pixels): Grid {
  const edges = edgesOf(photo);
  const wavesAcross = (columns: number): ((rows: number) => Wave) => {
    const [real, imaginary] = [Math.cos, Math.sin].map((part) => {
      const weights = range(SIDE).map((x) => part(angle(columns, x)));
      return edges.map((line) => line.reduce((total, edge, x) => total + edge * (weights[x] ?? 0), 0));
    });
    return (rows) => {
      const wave = { real: 0, imaginary: 0 };
      for (let y = 0; y < SIDE; y++) {
        const [cosine, sine, a, b] = [
          Math.cos(angle(rows, y)),
          Math.sin(angle(rows, y)),
          real?.[y] ?? 0,
          imaginary?.[y] ?? 0,
        ];
        wave.real += a * cosine - b * sine;
        wave.imaginary += a * sine + b * cosine;
      }
      return wave;
    };
  };
  const level = wavesAcross(0);
  const best = (
    across: readonly number[],
    down: readonly number[],
  ): { columns: number; rows: number; waves: Wave[] } => {
    const levels = down.map(level);
    const tries = across.flatMap((columns) => {
      const slanting = wavesAcross(columns);
      return down.map((rows, n) => ({
        columns,
        rows,
        waves: [slanting(rows / 2), slanting(-rows / 2), must(levels[n])],
      }));
    });
    // Coasts and ranges make long waves of their own, so short ones count for more.
    const strength = ({ columns, rows, waves }: (typeof tries)[number]): number =>
      waves.reduce((product, { real, imaginary }) => product * Math.hypot(real, imaginary), columns * rows);
    return must(maxBy(tries, strength));
  };

  const rough = best(stepsOver(...GRID_RANGE.columns, STEP.coarse), stepsOver(...GRID_RANGE.rows, STEP.coarse));
  const near = (value: number): number[] => stepsOver(value - STEP.coarse, value + STEP.coarse, STEP.fine);
  const { columns, rows } = best(near(rough.columns), near(rough.rows));
  return { columns, rows, anchor: anchorOf(photo, columns, rows) };
}

/** Lays all the hexes on top of each other, which brings out even a faint outline, and finds where that lies. */
function anchorOf({ width, height, data }: Pixels, columns: number, rows: number): Point {
  // In hexes across and rows down. Each row is half a hex on from the last.
  const binOf = (across: number, down: number): number =>
    Math.floor((down - Math.floor(down)) * BINS) * BINS +
    (Math.floor((across - Math.floor(down) / 2 + 99) * BINS) % BINS);
  const [totals, counts] = [new Float64Array(BINS ** 2), new Float64Array(BINS ** 2)];
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const bin = binOf(((x + 1) / width) * columns, ((y + 1) / height) * rows);
      totals[bin] = (totals[bin] ?? 0) + changeAt(data, y * width + x, width);
      counts[bin] = (counts[bin] ?? 0) + 1;
    }
  }
  const outlineAt = ({ x, y }: Point): number => {
    const along = ([from, to]: readonly [Point, Point], reach: number): number =>
      sum(range(9), (n) => {
        const point = between(from, to, (n + 1) / 10);
        const bin = binOf(x + point.x * reach, y + point.y * reach);
        return must(totals[bin]) / (counts[bin] || 1);
      });
    return Math.min(...SIDES.map((side) => along(side, 1) - Math.max(along(side, 0.8), along(side, 1.2))));
  };
  const centres = range(BINS ** 2).map((n) => ({
    x: ((n % BINS) + 0.5) / BINS,
    y: (Math.floor(n / BINS) + 0.5) / BINS,
  }));
  const { x, y } = must(maxBy(centres, outlineAt));
  return { x: x / columns, y: y / rows };
}

/** How much the brightness changes at a pixel. A faint line counts nearly as much as a bold name. */
function changeAt(data: Uint8ClampedArray, pixel: number, width: number): number {
  const green = data[pixel * 4 + 1] ?? 0;
  const change = Math.abs((data[pixel * 4 + 5] ?? 0) - green) + Math.abs((data[(pixel + width) * 4 + 1] ?? 0) - green);
  return Math.min(change, 12);
}

function angle(cycles: number, at: number): number {
  return (2 * Math.PI * cycles * (at + 0.5)) / SIDE;
}

function stepsOver(from: number, to: number, step: number): number[] {
  return range(Math.round((to - from) / step) + 1).map((n) => from + n * step);
}

/** How much the brightness changes in each cell, less the mean, and fading out towards the photograph's frame. */
function edgesOf({ width, height, data }: Pixels): Float32Array[] {
  const lines = range(SIDE).map(() => new Float32Array(SIDE));
  const counts = range(SIDE).map(() => new Float32Array(SIDE));
  for (let y = 0; y < height - 1; y++) {
    const [line, count] = [must(lines[Math.floor((y * SIDE) / height)]), must(counts[Math.floor((y * SIDE) / height)])];
    for (let x = 0; x < width - 1; x++) {
      const [pixel, cell] = [y * width + x, Math.floor((x * SIDE) / width)];
      line[cell] = (line[cell] ?? 0) + changeAt(data, pixel, width);
      count[cell] = (count[cell] ?? 0) + 1;
    }
  }
  const means = lines.map((line, y) => line.map((total, x) => total / (counts[y]?.[x] || 1)));
  const mean = means.reduce((total, line) => line.reduce((a, b) => a + b, total), 0) / SIDE ** 2;
  const fade = (at: number): number => Math.sin((Math.PI * (at + 0.5)) / SIDE);
  return means.map((line, y) => line.map((edge, x) => (edge - mean) * fade(x) * fade(y)));
}
