// Turns a set of hexes into the outline that a surveyor might have drawn around them.
import type { Coordinates } from "../engine/hex.ts";
import { neighboursOf } from "../engine/hex.ts";
import { must } from "../engine/lists.ts";
import { centreOf, cornersOf, HEX_WIDTH, ROW_HEIGHT } from "./geometry.ts";
import { between, type Pen, type Point, type Rect } from "./pen.ts";

export type Loop = readonly Point[];

/** Tells whether a hex belongs to a region. It is asked about hexes beyond the map too. */
export type Region = (spot: Coordinates) => boolean;

/** Every hex whose centre lies in a box, by rows. */
export function spotsIn({ x, y, width, height }: Rect): Coordinates[] {
  const spots: Coordinates[] = [];
  for (let row = Math.ceil(y / ROW_HEIGHT); row * ROW_HEIGHT <= y + height; row++) {
    for (let column = Math.ceil(x / HEX_WIDTH - (row & 1) / 2); centreOf({ column, row }).x <= x + width; column++) {
      spots.push({ column, row });
    }
  }
  return spots;
}

/**
 * The outlines of the part of a region that lies in a box, clockwise and with the hexes' corners worn off.
 * Each point depends only on the hexes near it, so the outlines of overlapping boxes agree.
 */
export function outlinesOf(region: Region, box: Rect): Loop[] {
  const spots = spotsIn(box).filter(region);
  const inside = new Set(spots.map((spot) => keyOf(centreOf(spot))));
  const onward = new Map<number, Point>();
  for (const spot of spots) {
    for (const neighbour of neighboursOf(spot)) {
      if (inside.has(keyOf(centreOf(neighbour)))) continue;
      const [from, to] = cornersOf(centreOf(spot), centreOf(neighbour));
      onward.set(keyOf(from), to);
    }
  }
  const loops: Loop[] = [];
  for (const first of onward.values()) {
    const corners: Point[] = [];
    for (let corner: Point | undefined = first; corner && onward.has(keyOf(corner)); ) {
      const key = keyOf(corner);
      corners.push(corner);
      corner = onward.get(key);
      onward.delete(key);
    }
    loops.push(rounded(corners.map((corner, n) => between(corner, after(corners, n)))));
  }
  return loops;
}

/** Twice the points, and half as sharp. */
export function rounded(loop: Loop): Loop {
  return loop.flatMap((point, n) => [0.25, 0.75].map((share) => between(point, after(loop, n), share)));
}

/** Moves each point outwards by as much as `by` says for it. */
export function swollen(loop: Loop, by: (point: Point) => number): Loop {
  return loop.map((point, n) => {
    const [last, next] = [must(loop.at(n - 1)), after(loop, n)];
    const share = by(point) / Math.hypot(next.x - last.x, next.y - last.y);
    return { x: point.x + (next.y - last.y) * share, y: point.y - (next.x - last.x) * share };
  });
}

/** Rises and falls between -1 and 1, about once in a `wavelength`. */
export function ripple({ x, y }: Point, wavelength: number): number {
  const [u, v] = [(x * 2 * Math.PI) / wavelength, (y * 2 * Math.PI) / wavelength];
  return (Math.sin(u * 0.9 + Math.sin(v * 0.6) * 2) + Math.sin(v * 1.1 + Math.sin(u * 0.47 + 1) * 2)) / 2;
}

/** A number from 0 to 1 that looks random, and is always the same for a hex and a `draw`. */
export function chance({ column, row }: Coordinates, draw: number): number {
  const wave = Math.sin(column * 127.1 + row * 311.7 + draw * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function traceLoops(pen: Pen, loops: readonly Loop[], shift = 0): void {
  pen.beginPath();
  for (const loop of loops) {
    for (const [n, { x, y }] of loop.entries()) {
      if (n === 0) pen.moveTo(x + shift, y + shift);
      else pen.lineTo(x + shift, y + shift);
    }
    pen.closePath();
  }
}

function after(loop: Loop, n: number): Point {
  return must(loop[(n + 1) % loop.length]);
}

/** The same for every way of reaching a hex's centre or corner. */
function keyOf({ x, y }: Point): number {
  return Math.round((x * 2) / HEX_WIDTH) * 4096 + Math.round((y * 3) / ROW_HEIGHT);
}
