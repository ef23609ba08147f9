import type { Position, Tile } from "../engine/game.ts";
import { count, maxBy } from "../engine/lists.ts";
import type { Hex, Seat } from "../engine/vocabulary.ts";
import { centreOf, touches } from "./geometry.ts";
import { INK, PAPER, seatPaint } from "./palette.ts";
import { between, drawAt, fill, type Pen, type Point, polyline, type Rect, stroke } from "./pen.ts";
import { seatBadge } from "./symbols.ts";

const GAUGE = 34;
const CASING = 48;

interface Line {
  readonly seat: Seat;
  readonly tiles: readonly Tile[];
  readonly open: boolean;
}

export function drawTrack(pen: Pen, { links, companies }: Position, window: Rect): void {
  const lines: Line[] = [
    ...links.map(({ seat, tiles }) => ({ seat, tiles, open: false })),
    ...companies.map(({ unfinished }, seat) => ({ seat, tiles: unfinished, open: true })),
  ];
  const laid: Hex[] = [];
  for (const line of lines) {
    for (const tile of line.tiles) {
      if (touches(window, centreOf(tile.hex))) drawTile(pen, tile, line, laid.includes(tile.hex));
      laid.push(tile.hex);
    }
  }
  for (const { seat, tiles, open } of lines) {
    // The owner's symbol goes near the middle, on a hex that the link has to itself if there is one.
    const rank = (tile: Tile): number =>
      -count(laid, (hex) => hex === tile.hex) * 100 - Math.abs(tiles.indexOf(tile) - (tiles.length - 1) / 2);
    const marked = maxBy(tiles, rank);
    if (marked && touches(window, centreOf(marked.hex)))
      seatBadge(pen, seat, along(marked, rank(marked) <= -200 ? 0.2 : 0.5), 38);
    const last = tiles.at(-1);
    if (open && last) drawOpenEnd(pen, last, seat);
  }
}

export function drawPlan(pen: Pen, seat: Seat, tiles: readonly Tile[]): void {
  traceTiles(pen, tiles);
  stroke(pen, INK, 36, [0.1, 46]);
  stroke(pen, seatPaint(seat).fill, 24, [0.1, 46]);
}

/** Marks the links that goods will travel. */
export function drawShipment(pen: Pen, tiles: readonly Tile[]): void {
  traceTiles(pen, tiles);
  stroke(pen, INK, 30, [0.1, 40]);
  stroke(pen, PAPER, 20, [0.1, 40]);
}

function drawTile(pen: Pen, tile: Tile, { seat, open }: Line, bridge: boolean): void {
  const paint = seatPaint(seat);
  pen.lineCap = "butt";
  traceTiles(pen, [tile]);
  if (bridge) stroke(pen, PAPER, CASING + 16);
  stroke(pen, INK, CASING);
  // Square caps would poke out at bends; round ones hide the seam between two tiles.
  pen.lineCap = "round";
  stroke(pen, paint.fill, GAUGE);
  pen.lineCap = "butt";
  if (open) stroke(pen, PAPER, 12);
  else stroke(pen, "#00000038", GAUGE - 10, [0, 11, 7, 11]);
  pen.lineCap = "round";
}

function drawOpenEnd(pen: Pen, tile: Tile, seat: Seat): void {
  const here = centreOf(tile.hex);
  const next = centreOf(tile.to);
  drawAt(pen, between(here, next), 1, () => {
    pen.rotate(Math.atan2(next.y - here.y, next.x - here.x));
    polyline(pen, [
      { x: -12, y: -38 },
      { x: 40, y: 0 },
      { x: -12, y: 38 },
    ]);
    pen.closePath();
    stroke(pen, INK, 14);
    fill(pen, seatPaint(seat).fill);
  });
}

function curveOf({ hex, from, to }: Tile): [Point, Point, Point, Point] {
  const centre = centreOf(hex);
  const start = between(centre, centreOf(from));
  const end = between(centre, centreOf(to));
  // These pulls make a tight and a gentle curve very nearly arcs of circles.
  const pull = Math.hypot(start.x - end.x, start.y - end.y) < 100 ? 0.5 : 0.62;
  return [start, between(start, centre, pull), between(end, centre, pull), end];
}

function traceTiles(pen: Pen, tiles: readonly Tile[]): void {
  pen.beginPath();
  for (const [n, tile] of tiles.entries()) {
    const [start, first, second, end] = curveOf(tile);
    if (tiles[n - 1]?.hex !== tile.from) pen.moveTo(start.x, start.y);
    pen.bezierCurveTo(first.x, first.y, second.x, second.y, end.x, end.y);
  }
}

/** The point that lies a share of the way along a tile. */
export function along(tile: Tile, share: number): Point {
  const [a, b, c, d] = curveOf(tile);
  const mix = (from: Point, to: Point): Point => between(from, to, share);
  return mix(mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)));
}
