// The fixed palette of boards and crops: every flat colour exactly, and blends of them for smooth edges.
import { maxBy, must, range } from "../../engine/lists.ts";
import {
  CITY_PAINT,
  COVER,
  EMPTIED,
  FADED,
  GOLD,
  GROUND,
  INK,
  MUTED,
  PANEL,
  PAPER,
  RULE,
  SEAT_PAINT,
  STAMP,
  WHITE,
} from "../palette.ts";

type Rgb = readonly [number, number, number];

const SIZE = 256;
const BLENDS = 8;

const FLAT = [COVER, PANEL, MUTED, GOLD, PAPER, INK, FADED, RULE, STAMP, WHITE, ...Object.values(GROUND)];
const PAINTS = [...Object.values(CITY_PAINT), ...SEAT_PAINT, EMPTIED].flatMap(({ fill, text }) => [fill, text]);
const exact = [...new Set([...FLAT, ...PAINTS])].map(parse);

export const INKS: readonly Rgb[] = chooseInks();

/** Each ink as an opaque pixel of a canvas: RGBA, read as a little-endian word. */
export const PIXELS = Int32Array.from(INKS, ([red, green, blue]) => red | (green << 8) | (blue << 16) | (255 << 24));

/** The nearest ink for each colour at six bits a channel, filled as colours turn up; -1 until then. */
const nearest = new Int16Array(1 << 18).fill(-1);
for (const [ink, [red, green, blue]] of exact.entries()) nearest[cellOf(red, green, blue)] = ink;

export function inkFor(red: number, green: number, blue: number): number {
  const cell = cellOf(red, green, blue);
  const known = nearest[cell] ?? -1;
  return known >= 0 ? known : learn(cell);
}

/** The ink for one laid over another, at an opacity out of 256. */
export function inkBetween(under: number, over: number, opacity: number): number {
  const a = PIXELS[under] ?? 0;
  const b = PIXELS[over] ?? 0;
  // Red and blue lie far enough apart in the word to be mixed at once.
  const outer = ((a & 0xff00ff) * (256 - opacity) + (b & 0xff00ff) * opacity) >>> 8;
  const green = ((a & 0xff00) * (256 - opacity) + (b & 0xff00) * opacity) >>> 16;
  return inkFor(outer & 255, green, outer >>> 16);
}

function cellOf(red: number, green: number, blue: number): number {
  return ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
}

function learn(cell: number): number {
  const colour: Rgb = [(cell >> 12) * 4 + 2, ((cell >> 6) & 63) * 4 + 2, (cell & 63) * 4 + 2];
  const ink = INKS.indexOf(must(maxBy(INKS, (it) => -difference(it, colour))));
  nearest[cell] = ink;
  return ink;
}

/** Adds, again and again, the blend that is least like any ink so far. */
function chooseInks(): Rgb[] {
  const greys = range(12).map((n) => mix(parse(INK), parse(WHITE), (n + 1) / 13));
  const inks = [...exact, ...greys];
  const blends = exact
    .flatMap((a, n) => exact.slice(n + 1).flatMap((b) => range(BLENDS - 1).map((m) => mix(a, b, (m + 1) / BLENDS))))
    .map((colour) => ({ colour, gap: Math.min(...inks.map((ink) => difference(ink, colour))) }));
  while (inks.length < SIZE) {
    const { colour } = must(maxBy(blends, ({ gap }) => gap));
    inks.push(colour);
    for (const blend of blends) blend.gap = Math.min(blend.gap, difference(colour, blend.colour));
  }
  return inks;
}

function difference(a: Rgb, b: Rgb): number {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;
}

function mix(a: Rgb, b: Rgb, share: number): Rgb {
  const channel = (n: 0 | 1 | 2): number => Math.round(a[n] + (b[n] - a[n]) * share);
  return [channel(0), channel(1), channel(2)];
}

function parse(colour: string): Rgb {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}
