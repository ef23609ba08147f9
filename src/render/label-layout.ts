// Finds places for cities' labels. Lengths are in CSS pixels of the picture as Discord shows it inline.
import { boardOf } from "../engine/board.ts";
import type { Position, Tile } from "../engine/game.ts";
import { maxBy, range, sum } from "../engine/lists.ts";
import type { Hex } from "../engine/vocabulary.ts";
import { atLeast, centreOf, clamp, HEX_WIDTH, middleOf, overlap, RADIUS } from "./geometry.ts";
import { laidTiles, type Marks, plannedTiles, shippedLinks } from "./marks.ts";
import type { Point, Rect } from "./pen.ts";
import { along } from "./track.ts";

export const LABEL = { size: 11, height: 15, padding: 4, widestName: 104, chip: 13, arrow: 12 } as const;
const GAP = 2;
const MOST_LABELS = 12;
const GRID = 6;
/** How many square pixels of track a label would rather hide than stand one pixel further off. */
const PULL = 9;
/** What hiding a square pixel of each thing costs. */
const WORTH = { track: 1, city: 1.2, focus: 1.5, marked: 5, named: 12 } as const;

export interface Label {
  readonly city: Hex;
  /** A pointer stands at the edge, for a city beyond it. */
  readonly kind: "callout" | "pointer";
  readonly box: Rect;
  /** The city's centre. */
  readonly target: Point;
}

export interface Scene {
  readonly view: Position;
  readonly marks: Marks;
  readonly named: readonly Hex[];
  readonly focus?: readonly Hex[];
}

/** A window on the map, and the CSS pixels to each map unit at which it is shown. */
export interface Framing {
  readonly window: Rect;
  readonly zoom: number;
}

/** The width of a city's name at `LABEL.size`. */
export type Measure = (city: Hex) => number;

interface Obstacle extends Rect {
  readonly worth: number;
}

/** Labels lie inside the frame and apart. One that finds no room at all is left out. */
export function layOutLabels(scene: Scene, framing: Framing, measure: Measure): Label[] {
  const { window, zoom } = framing;
  const cities = [...new Set(scene.named)].filter((hex) => Object.hasOwn(scene.view.map.cities, hex));
  if (cities.length === 0) return [];
  const frame = { x: 0, y: 0, width: window.width * zoom, height: window.height * zoom };
  const obstacles = obstaclesIn(scene, framing).filter((it) => overlap(it, frame) > 0);
  const labels: Label[] = [];
  for (const city of cities.slice(0, MOST_LABELS)) {
    const target = shown(centreOf(city), framing);
    const kind = distance(grown(frame, -RADIUS * zoom * 0.3), target) === 0 ? "callout" : "pointer";
    const extras = LABEL.padding * 2 + (kind === "pointer" ? LABEL.chip + LABEL.arrow : 0);
    const width = Math.min(LABEL.widestName, measure(city)) + extras;
    const anchor = kind === "callout" ? target : edgeTowards(frame, target);
    const taken = labels.map(({ box }) => grown(box, GAP));
    const best = (centres: readonly Point[]): Rect | undefined => {
      const boxes = centres.map((centre) => boxAt(centre, width, frame));
      const free = boxes.filter((box) => taken.every((other) => overlap(box, other) === 0));
      return maxBy(free, (box) => -cost(box, anchor, obstacles));
    };
    const near = kind === "callout" ? around(target, width, zoom) : alongEdge(anchor, frame, width);
    const box = best(near) ?? best(everywhere(frame));
    if (!box) continue;
    labels.push({ city, kind, box, target });
    if (kind === "callout") obstacles.push(...leaderOf(box, target));
  }
  return labels;
}

/** The point of a box that is nearest to another. */
export function nearestIn(box: Rect, { x, y }: Point): Point {
  return { x: clamp(x, box.x, box.x + box.width), y: clamp(y, box.y, box.y + box.height) };
}

function cost(box: Rect, anchor: Point, obstacles: readonly Obstacle[]): number {
  const offCentre = Math.abs(middleOf(box).x - anchor.x) * 0.1;
  return sum(obstacles, (it) => overlap(box, it) * it.worth) + (distance(box, anchor) + offCentre) * PULL;
}

function obstaclesIn({ view, marks, named, focus = [] }: Scene, framing: Framing): Obstacle[] {
  const square = (centre: Point, side: number, worth: number): Obstacle => {
    const { x, y } = shown(centre, framing);
    const size = side * framing.zoom;
    return { x: x - size / 2, y: y - size / 2, width: size, height: size, worth };
  };
  const rails = (tiles: readonly Tile[], worth: number): Obstacle[] =>
    tiles.flatMap((tile) => [0.17, 0.5, 0.83].map((share) => square(along(tile, share), 60, worth)));
  const ground = (hexes: readonly Hex[], worth: number): Obstacle[] =>
    hexes.filter((hex) => !named.includes(hex)).map((hex) => square(centreOf(hex), HEX_WIDTH, worth));
  const cities = boardOf(view.map).cities.map(({ hex }) => {
    const whole = square(centreOf(hex), HEX_WIDTH, named.includes(hex) ? WORTH.named : WORTH.city);
    // On a large hex a label may cover the city's own name, but never a purple city's shareholders.
    const plate = named.includes(hex) && takesPlate(framing.zoom) && view.tiles[hex] !== "purple";
    return plate ? { ...whole, height: whole.height * 0.6 } : whole;
  });
  return [
    ...cities,
    ...rails(laidTiles(view), WORTH.track),
    ...rails([...plannedTiles(marks), ...shippedLinks(view, marks).flat()], WORTH.marked),
    ...ground(marks.changed ?? [], WORTH.marked),
    ...ground([...new Set(focus)], WORTH.focus),
  ];
}

function takesPlate(zoom: number): boolean {
  return RADIUS * zoom > LABEL.height * 1.5;
}

function leaderOf(box: Rect, target: Point): Obstacle[] {
  const start = nearestIn(box, target);
  const [x, y] = [Math.min(start.x, target.x), Math.min(start.y, target.y)];
  const line = { x, y, width: Math.abs(start.x - target.x), height: Math.abs(start.y - target.y) };
  return [{ ...atLeast(line, 5, 5), worth: WORTH.marked }];
}

function around({ x, y }: Point, width: number, zoom: number): Point[] {
  const rings = [2, 8, 16, 26, 38].flatMap((gap) => {
    const across = RADIUS * zoom + gap + width / 2;
    const down = RADIUS * zoom + gap + LABEL.height / 2;
    return [-1, 1].flatMap((side) => [
      ...[-0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9].map((share) => ({ x: x + across * share, y: y + down * side })),
      ...[-0.5, 0, 0.5].map((share) => ({ x: x + across * side, y: y + down * share })),
    ]);
  });
  return takesPlate(zoom) ? [{ x, y: y + 20 * zoom + LABEL.height / 2 }, ...rings] : rings;
}

/** Places that touch the same edge as the anchor. */
function alongEdge({ x, y }: Point, frame: Rect, width: number): Point[] {
  const level = Math.min(y, frame.height - y) < Math.min(x, frame.width - x);
  const steps = range(21).map((n) => n / 10 - 1);
  return steps.map((step) => (level ? { x: x + step * width, y } : { x, y: y + step * LABEL.height * 3 }));
}

function everywhere({ width, height }: Rect): Point[] {
  return range(height / GRID).flatMap((row) => range(width / GRID).map((n) => ({ x: n * GRID, y: row * GRID })));
}

/** Where the line from the middle of the frame to a point crosses its edge. */
function edgeTowards(frame: Rect, target: Point): Point {
  const { x, y } = middleOf(frame);
  const share = Math.min(x / Math.abs(target.x - x), y / Math.abs(target.y - y));
  return { x: x + (target.x - x) * share, y: y + (target.y - y) * share };
}

function boxAt({ x, y }: Point, width: number, frame: Rect): Rect {
  const { height } = LABEL;
  return {
    x: clamp(x - width / 2, GAP, frame.width - GAP - width),
    y: clamp(y - height / 2, GAP, frame.height - GAP - height),
    width,
    height,
  };
}

function shown({ x, y }: Point, { window, zoom }: Framing): Point {
  return { x: (x - window.x) * zoom, y: (y - window.y) * zoom };
}

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function distance(box: Rect, point: Point): number {
  const { x, y } = nearestIn(box, point);
  return Math.hypot(x - point.x, y - point.y);
}
