// Hills and mountains as an engraver cuts them: lit from the north-west, with hachures down the shaded side.
import type { Coordinates } from "../engine/hex.ts";
import { must, range } from "../engine/lists.ts";
import type { Terrain } from "../engine/vocabulary.ts";
import { chance } from "./contours.ts";
import { GROUND, PAPER } from "./palette.ts";
import { between, fillShape, type Pen, type Point, strokeShape } from "./pen.ts";

/** Each part is SVG path data. */
interface Landform {
  readonly face: string;
  readonly shade: string;
  readonly hachures: string;
  readonly skyline: string;
  readonly snow?: string;
}

/** Where each landform of a hex stands and how large it is, from the back. */
type Group = readonly (readonly [x: number, y: number, size: number])[];

const HILL_GROUPS: readonly Group[] = [
  [
    [22, 4, 46],
    [-18, 42, 56],
  ],
  [
    [-26, 2, 42],
    [36, 20, 38],
    [-6, 50, 50],
  ],
  [
    [-20, 8, 52],
    [24, 44, 50],
  ],
  [
    [8, -2, 44],
    [-38, 30, 38],
    [26, 48, 48],
  ],
  [
    [-34, 18, 40],
    [14, 38, 62],
  ],
  [
    [30, 12, 44],
    [-24, 26, 50],
    [16, 56, 36],
  ],
];

const PEAK_GROUPS: readonly Group[] = [
  [
    [42, 30, 68],
    [-12, 52, 108],
  ],
  [
    [-42, 26, 64],
    [14, 46, 104],
    [-30, 62, 46],
  ],
  [
    [-8, 38, 98],
    [44, 56, 58],
    [-46, 58, 48],
  ],
  [
    [-38, 34, 74],
    [16, 54, 110],
  ],
  [
    [40, 22, 62],
    [-16, 44, 100],
    [30, 64, 50],
  ],
  [
    [10, 36, 96],
    [-36, 58, 68],
  ],
];

const HILLS = HILL_GROUPS.map((group) => group.map(([x, y, size]) => hill({ x, y }, size)));
const PEAKS = PEAK_GROUPS.map((group) => group.map(([x, y, size]) => peak({ x, y }, size)));

/** Which of the drawings of its terrain a hex gets. */
export function variantOf(spot: Coordinates): number {
  return Math.floor(chance(spot, 0) * HILLS.length);
}

/** On a hex about the origin. */
export function drawRelief(pen: Pen, terrain: Terrain, variant = 0): void {
  if (terrain === "hill") {
    for (const form of must(HILLS[variant])) engrave(pen, form, GROUND.hillLit, GROUND.hillShade, GROUND.hillLine);
  }
  if (terrain === "mountain") {
    const { mountainLit, mountainShade, mountainLine } = GROUND;
    for (const form of must(PEAKS[variant])) engrave(pen, form, mountainLit, mountainShade, mountainLine);
  }
}

function engrave(pen: Pen, form: Landform, lit: string, shade: string, line: string): void {
  fillShape(pen, form.face, lit);
  if (form.snow) fillShape(pen, form.snow, PAPER);
  fillShape(pen, form.shade, shade);
  strokeShape(pen, form.hachures, line, 1.8);
  strokeShape(pen, form.skyline, line, 3);
}

function hill(foot: Point, reach: number): Landform {
  const on = (across: number, share = 1): Point => ({
    x: foot.x + across * reach,
    y: foot.y - Math.cos((across * Math.PI) / 2) ** 1.35 * reach * 0.64 * share,
  });
  const crest = range(15).map((n) => on(n / 7.01 - 0.998));
  const spur = [on(0.16, -0.12), on(0.22, 0.3), on(0.14, 0.7)];
  const hachures = [0.14, 0.3, 0.46, 0.62].map((across) => through([on(across, 0.9), on(across + 0.12, 0.15)]));
  return {
    face: through([...crest, on(0.16, -0.12)]),
    shade: through([...crest.slice(7), ...spur]),
    hachures: hachures.join(""),
    skyline: through(crest),
  };
}

function peak(foot: Point, height: number): Landform {
  const rough = (n: number): number => (chance({ column: foot.x, row: foot.y }, n) - 0.5) * 0.09;
  const trail = (steps: readonly (readonly [number, number])[], seed: number): Point[] =>
    steps.map(([x, y], n) => ({ x: foot.x + (x + rough(seed + n)) * height, y: foot.y - y * height }));
  const top = { x: foot.x, y: foot.y - height };
  const west = trail(
    [
      [-0.14, 0.8],
      [-0.21, 0.6],
      [-0.33, 0.52],
      [-0.45, 0.22],
      [-0.66, 0],
    ],
    0,
  );
  const east = trail(
    [
      [0.15, 0.76],
      [0.25, 0.68],
      [0.34, 0.4],
      [0.48, 0.24],
      [0.66, 0],
    ],
    5,
  );
  const ridge = trail(
    [
      [-0.02, 0.76],
      [0.08, 0.58],
      [-0.03, 0.38],
      [0.1, 0.16],
      [0.03, -0.08],
    ],
    10,
  );
  const snowLine = trail(
    [
      [-0.13, 0.64],
      [-0.08, 0.5],
      [0.1, 0.6],
    ],
    15,
  );
  const skyline = [...west.toReversed(), top, ...east];
  const gullies = east.flatMap((point, n) => {
    const [above, inner] = [east[n - 1] ?? top, ridge[n + 1] ?? foot];
    return [0.3, 0.8].map((share) => between(above, point, share)).map((it) => [it, between(it, inner, 0.62)]);
  });
  const ledges = west.slice(1, 4).map((point) => [point, { x: point.x + height * 0.04, y: point.y + height * 0.17 }]);
  return {
    face: through([...skyline, must(ridge.at(-1))]),
    shade: through([top, ...east, ...ridge.toReversed()]),
    hachures: [[top, ...ridge.slice(0, -1)], ...gullies, ...ledges].map(through).join(""),
    skyline: through(skyline),
    ...(height > 80 && { snow: through([top, ...west.slice(0, 2), ...snowLine]) }),
  };
}

function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}
