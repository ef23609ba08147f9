// Finds places for cities' labels. Lengths are in CSS pixels of the picture as Discord shows it inline.
import { sum } from "../engine/lists.ts";
import type { Hex } from "../engine/vocabulary.ts";
import { NAME_TOP } from "./buildings.ts";
import { clutterOf, factsOf, type Scene } from "./clutter.ts";
import { centreOf, clamp, type Framing, grown, middleOf, RADIUS, shownAt } from "./geometry.ts";
import { between, distance, type Point, type Rect } from "./pen.ts";

export const LABEL = { size: 11, weight: "display", height: 14, padding: 3.5, widestName: 104, symbol: 13 } as const;
const GAP = 2;
const MOST_LABELS = 12;
const GRID = 6;
/** How much a label would rather hide than stand one pixel further off. */
const PULL = { callout: 14, pointer: 30 } as const;
/** The cost of a tail that runs under another label. */
const CROSSING = 900;
/** The cost of a tail that runs over a fact, which is more than that of any other place. */
const HIDING = 100_000;

export interface Label {
  readonly city: Hex;
  /** A pointer stands at the edge, for a city beyond it. */
  readonly kind: "callout" | "pointer";
  readonly box: Rect;
  /** The city's centre. */
  readonly target: Point;
}

/** The width of a city's name at `LABEL.size`. */
export type Measure = (city: Hex) => number;

/** A place for a label, with the cost of what it hides and of its distance. */
interface Spot {
  readonly box: Rect;
  readonly cost: number;
}

/** A label without a place. Its spots come in ranks, and one is tried only if those before it have no room. */
interface Wish extends Omit<Label, "box"> {
  readonly ranks: readonly (() => readonly Spot[])[];
}

interface Placed extends Spot {
  readonly wish: Wish;
}

interface Room {
  readonly framing: Framing;
  readonly frame: Rect;
  readonly hidden: (box: Rect) => number;
  readonly facts: readonly Rect[];
  readonly measure: Measure;
}

/** Labels lie inside the frame, apart and off every fact, in the order named. One that finds no room at all is left out. */
export function layOutLabels(scene: Scene, framing: Framing, measure: Measure): Label[] {
  const { window, zoom } = framing;
  const cities = [...new Set(scene.named)].filter((hex) => Object.hasOwn(scene.view.map.cities, hex));
  if (cities.length === 0) return [];
  const frame = { x: 0, y: 0, width: window.width * zoom, height: window.height * zoom };
  const room = {
    framing,
    frame,
    hidden: clutterOf(scene, framing, takesPlate(zoom)),
    facts: factsOf(scene, framing),
    measure,
  };
  const first = placeInTurn(
    cities.slice(0, MOST_LABELS).map((city) => wishOf(city, room)),
    room,
  );
  // Whoever chooses first may leave a neighbour nothing good, so the worst off get a try at choosing first.
  const worstFirst = first.toSorted((a, b) => b.cost - a.cost).map(({ wish }) => wish);
  const second = placeInTurn(worstFirst, room);
  const total = (placed: readonly Placed[]): number => sum(placed, ({ cost }) => cost);
  const best = second.length === first.length && total(second) < total(first) ? second : first;
  return best
    .map(({ wish: { city, kind, target }, box }) => ({ city, kind, box, target }))
    .toSorted((a, b) => cities.indexOf(a.city) - cities.indexOf(b.city));
}

function wishOf(city: Hex, { framing, frame, hidden, measure }: Room): Wish {
  const { zoom } = framing;
  const target = shownAt(centreOf(city), framing);
  const kind = gapTo(grown(frame, -RADIUS * zoom * 0.3), target) === 0 ? "callout" : "pointer";
  const extras = 2 * (LABEL.padding + (kind === "pointer" ? LABEL.symbol : 0));
  const width = Math.min(LABEL.widestName, measure(city)) + extras;
  const anchor = kind === "callout" ? target : edgeTowards(frame, target);
  const spotAt = (centre: Point): Spot => {
    const box = boxAt(centre, width, frame);
    const away = gapTo(box, anchor) + Math.abs(box.x + width / 2 - anchor.x) * 0.1;
    return { box, cost: hidden(box) + away * PULL[kind] + (away * away) / 2 };
  };
  const reach = distance(middleOf(frame), target) + width / 4;
  const onItsSide = (centres: readonly Point[]): Point[] => centres.filter((it) => distance(it, target) < reach);
  const near =
    kind === "callout"
      ? [() => around(target, width, zoom)]
      : [() => onItsSide(edges(frame)), () => onItsSide(everywhere(frame))];
  const ranks = [...near, () => everywhere(frame)].map((centres) => {
    let spots: Spot[] | undefined;
    return () => (spots ??= centres().map(spotAt));
  });
  return { city, kind, target, ranks };
}

function placeInTurn(wishes: readonly Wish[], room: Room): Placed[] {
  const placed: Placed[] = [];
  for (const wish of wishes) {
    for (const rank of wish.ranks) {
      const best = bestOf(rank(), wish, placed, room);
      if (!best) continue;
      placed.push(best);
      break;
    }
  }
  return placed;
}

function bestOf(spots: readonly Spot[], wish: Wish, others: readonly Placed[], room: Room): Placed | undefined {
  const { framing, hidden, facts } = room;
  const { kind, target } = wish;
  const taken = others.map(({ box }) => grown(box, GAP));
  const tails = others.filter((it) => it.wish.kind === "callout").map((it) => tailOf(it.box, it.wish.target));
  let best: Placed | undefined;
  for (const spot of spots) {
    const least = best?.cost ?? Infinity;
    const { box } = spot;
    if (spot.cost >= least || meets(box, taken) || meets(box, facts)) continue;
    let cost = spot.cost + (meets(box, tails) ? CROSSING : 0);
    if (kind === "callout") {
      const tail = tailOf(box, target);
      cost += hidden(tail) + (meets(tail, taken) ? CROSSING : 0);
      if (cost < least && crosses(nearestIn(box, target), target, facts, RADIUS * framing.zoom * 1.1)) cost += HIDING;
    }
    if (cost < least) best = { wish, box, cost };
  }
  return best;
}

/** The point of a box that is nearest to another. */
export function nearestIn(box: Rect, { x, y }: Point): Point {
  return { x: clamp(x, box.x, box.x + box.width), y: clamp(y, box.y, box.y + box.height) };
}

function meets({ x, y, width, height }: Rect, others: readonly Rect[]): boolean {
  return others.some((it) => it.x < x + width && x < it.x + it.width && it.y < y + height && y < it.y + it.height);
}

/** Whether a line passes over any of the boxes, before it comes within `short` of its end. */
function crosses(from: Point, to: Point, boxes: readonly Rect[], short: number): boolean {
  const length = distance(from, to);
  for (let gone = 0; gone + 2 <= length - short; gone += 2) {
    const { x, y } = between(from, to, gone / length);
    if (meets({ x, y, width: 1, height: 1 }, boxes)) return true;
  }
  return false;
}

/** Whether a hex is so large that a label can lie over the city's own name. */
function takesPlate(zoom: number): boolean {
  return RADIUS * zoom > LABEL.height * 1.5;
}

/** The box around the line from a label to its city. */
function tailOf(box: Rect, target: Point): Rect {
  const start = nearestIn(box, target);
  const [x, y] = [Math.min(start.x, target.x), Math.min(start.y, target.y)];
  return grown({ x, y, width: Math.abs(start.x - target.x), height: Math.abs(start.y - target.y) }, 2);
}

function around({ x, y }: Point, width: number, zoom: number): Point[] {
  const plate = y + NAME_TOP * zoom + LABEL.height / 2 + 0.1;
  const centres = takesPlate(zoom) ? [0, -4, 4, -9, 9].map((shift) => ({ x: x + shift, y: plate })) : [];
  for (const gap of [3, 8, 14, 22, 32, 44]) {
    const across = RADIUS * zoom + gap + width / 2;
    const down = RADIUS * zoom + gap + LABEL.height / 2;
    for (const side of [-1, 1]) {
      for (let step = -3; step <= 3; step++) centres.push({ x: x + across * step * 0.3, y: y + down * side });
      for (let step = -2; step <= 2; step++) centres.push({ x: x + across * side, y: y + down * step * 0.35 });
    }
  }
  return centres;
}

/** Places along the four edges, and in a second rank behind the long ones. */
function edges({ width, height }: Rect): Point[] {
  const second = LABEL.height * 1.5 + GAP * 2.5;
  const centres: Point[] = [];
  for (let x = 0; x < width; x += GRID) for (const y of [0, height, second, height - second]) centres.push({ x, y });
  for (let y = 0; y < height; y += GRID) centres.push({ x: 0, y }, { x: width, y });
  return centres;
}

function everywhere({ width, height }: Rect): Point[] {
  const centres: Point[] = [];
  // Labels are wide, so steps across can be longer.
  for (let y = 0; y < height; y += GRID) for (let x = 0; x < width; x += GRID * 2) centres.push({ x, y });
  return centres;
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

function gapTo(box: Rect, point: Point): number {
  return distance(nearestIn(box, point), point);
}
