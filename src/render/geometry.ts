import { boardOf, isLand } from "../engine/board.ts";
import { type Coordinates, coordinatesOf } from "../engine/hex.ts";
import { range } from "../engine/lists.ts";
import type { GameMap, Hex } from "../engine/vocabulary.ts";
import type { Pen, Point, Rect } from "./pen.ts";

// The map is drawn in its own units, in which a hex reaches 100 from its centre to a corner.
export const RADIUS = 100;
export const HEX_WIDTH = Math.sqrt(3) * RADIUS;
export const ROW_HEIGHT = 1.5 * RADIUS;

export const ORIGIN: Point = { x: 0, y: 0 };

const CORNERS = range(6).map((n) => ({ x: Math.sin((n * Math.PI) / 3), y: -Math.cos((n * Math.PI) / 3) }));

/** A window on the map, and the pixels to each map unit at which it is shown. */
export interface Framing {
  readonly window: Rect;
  readonly zoom: number;
}

export function shownAt({ x, y }: Point, { window, zoom }: Framing): Point {
  return { x: (x - window.x) * zoom, y: (y - window.y) * zoom };
}

/** The nearest scale that puts every hex's centre on a whole pixel across, so that copied tiles of track meet. */
export function evenScale(scale: number): number {
  return (Math.round((scale * HEX_WIDTH) / 2) * 2) / HEX_WIDTH;
}

export function centreOf(spot: Hex | Coordinates): Point {
  const { column, row } = typeof spot === "string" ? coordinatesOf(spot) : spot;
  return { x: (column + (row & 1) / 2) * HEX_WIDTH, y: row * ROW_HEIGHT };
}

/** Adds a hexagon to the current path. */
function addHex(pen: Pen, { x, y }: Point, radius: number): void {
  for (const [n, corner] of CORNERS.entries()) {
    if (n === 0) pen.moveTo(x + corner.x * radius, y + corner.y * radius);
    else pen.lineTo(x + corner.x * radius, y + corner.y * radius);
  }
  pen.closePath();
}

export function traceHexes(pen: Pen, centres: readonly Point[], radius: number): void {
  pen.beginPath();
  for (const centre of centres) addHex(pen, centre, radius);
}

const lands = new WeakMap<GameMap, Rect>();

/** The box around all of a map's land. */
export function landOf(map: GameMap, margin: number): Rect {
  let land = lands.get(map);
  if (!land) {
    const { cells } = boardOf(map);
    // A faulty map may have cities at sea, or no land at all.
    const shown = cells.filter((cell) => isLand(cell) || cell.place);
    land = rectAround((shown.length > 0 ? shown : cells).map(centreOf), 0);
    lands.set(map, land);
  }
  return grown(land, margin);
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The area that two boxes share. */
export function overlap(a: Rect, b: Rect): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  if (across <= 0) return 0;
  return across * Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));
}

/** The smallest box that holds these hexes whole, with a margin. */
export function rectAround(centres: readonly Point[], margin: number): Rect {
  const xs = centres.map(({ x }) => x);
  const ys = centres.map(({ y }) => y);
  const x = Math.min(...xs) - HEX_WIDTH / 2 - margin;
  const y = Math.min(...ys) - RADIUS - margin;
  return {
    x,
    y,
    width: Math.max(...xs) + HEX_WIDTH / 2 + margin - x,
    height: Math.max(...ys) + RADIUS + margin - y,
  };
}

/** Grows a box about its centre to at least this size. */
export function atLeast(box: Rect, width: number, height: number): Rect {
  const wider = Math.max(0, width - box.width);
  const taller = Math.max(0, height - box.height);
  return { x: box.x - wider / 2, y: box.y - taller / 2, width: box.width + wider, height: box.height + taller };
}

/** Whether any of the hex at `centre` could show in the box. */
export function touches(box: Rect, centre: Point): boolean {
  const reach = RADIUS * 1.5;
  const across = centre.x > box.x - reach && centre.x < box.x + box.width + reach;
  return across && centre.y > box.y - reach && centre.y < box.y + box.height + reach;
}

/** The ends of the edge between two neighbouring hexes, clockwise about the first. */
export function cornersOf(here: Point, there: Point): [Point, Point] {
  const [x, y] = [(here.x + there.x) / 2, (here.y + there.y) / 2];
  const [across, down] = [((here.y - y) * RADIUS) / HEX_WIDTH, ((x - here.x) * RADIUS) / HEX_WIDTH];
  return [
    { x: x - across, y: y - down },
    { x: x + across, y: y + down },
  ];
}
