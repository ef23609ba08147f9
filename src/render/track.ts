import type { Position, Tile } from "../engine/game.ts";
import { groupBy, maxBy, range } from "../engine/lists.ts";
import type { Hex, Seat } from "../engine/vocabulary.ts";
import { centreOf, ORIGIN } from "./geometry.ts";
import { laidTiles } from "./marks.ts";
import { INK, PAPER, seatPaint } from "./palette.ts";
import { between, disc, fill, type Point, polyline, stroke } from "./pen.ts";
import { type Piece, reaching } from "./piece.ts";
import { seatBadge } from "./symbols.ts";

const GAUGE = 34;
const CASING = 48;
const BADGE = 38;

interface Line {
  readonly seat: Seat;
  readonly tiles: readonly Tile[];
  readonly open: boolean;
}

/** A Bézier curve about the centre of its hex. */
type Curve = readonly [Point, Point, Point, Point];

export function trackPieces(position: Position): Piece[] {
  const lines: Line[] = [
    ...position.links.map(({ seat, tiles }) => ({ seat, tiles, open: false })),
    ...position.companies.map(({ unfinished }, seat) => ({ seat, tiles: unfinished, open: true })),
  ];
  const stacks = groupBy(laidTiles(position), ({ hex }) => hex);
  const isBridge = (tile: Tile): boolean => stacks.get(tile.hex)?.[0] !== tile;
  const isShared = ({ hex }: Tile): boolean => stacks.get(hex)?.length !== 1;
  const pieces = lines.flatMap((line) => line.tiles.map((tile) => tilePiece(tile, line, isBridge(tile))));
  for (const { seat, tiles, open } of lines) {
    // The owner's symbol goes near the middle, on a hex that the link has to itself if there is one.
    const rank = (tile: Tile): number =>
      (isShared(tile) ? -100 : 0) - Math.abs(tiles.indexOf(tile) - (tiles.length - 1) / 2);
    const marked = maxBy(tiles, rank);
    if (marked) pieces.push(badgePiece(seat, along(marked, [isShared(marked) ? 0.2 : 0.5])[0] ?? ORIGIN));
    const last = tiles.at(-1);
    if (open && last) pieces.push(openEndPiece(last, seat));
  }
  return pieces;
}

/** Marks track that is planned, or that goods will travel. */
export function dotsAlong(tiles: readonly Tile[], colour: string, radius: number): Piece[] {
  const dot: Omit<Piece, "at"> = {
    look: `dot ${colour} ${radius}`,
    bounds: reaching(radius * 1.5),
    draw(pen) {
      disc(pen, ORIGIN, radius * 1.5, INK);
      disc(pen, ORIGIN, radius, colour);
    },
  };
  return tiles.flatMap((tile) => {
    const [start, , , end] = curveOf(tile);
    const dots = isTight(start, end) ? 3 : 4;
    const shares = range(dots).map((n) => (n + 0.5) / dots);
    return along(tile, shares).map((at) => ({ ...dot, at }));
  });
}

/** The points that lie these shares of the way along a tile. */
export function along(tile: Tile, shares: readonly number[]): Point[] {
  const centre = centreOf(tile.hex);
  const [a, b, c, d] = curveOf(tile);
  return shares.map((share) => {
    const mix = (from: Point, to: Point): Point => between(from, to, share);
    const { x, y } = mix(mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)));
    return { x: centre.x + x, y: centre.y + y };
  });
}

function tilePiece(tile: Tile, { seat, open }: Line, bridge: boolean): Piece {
  const [start, first, second, end] = curveOf(tile);
  return {
    look: `tile ${seat} ${open} ${bridge} ${nameOf(start)} ${nameOf(end)}`,
    at: centreOf(tile.hex),
    bounds: reaching(106),
    draw(pen) {
      pen.beginPath();
      pen.moveTo(start.x, start.y);
      pen.bezierCurveTo(first.x, first.y, second.x, second.y, end.x, end.y);
      pen.lineCap = "butt";
      if (bridge) stroke(pen, PAPER, CASING + 16);
      stroke(pen, INK, CASING);
      // Square caps would poke out at bends; round ones hide the seam between two tiles.
      pen.lineCap = "round";
      stroke(pen, seatPaint(seat).fill, GAUGE);
      pen.lineCap = "butt";
      if (open) stroke(pen, PAPER, 12);
      else stroke(pen, "#00000038", GAUGE - 10, [0, 11, 7, 11]);
    },
  };
}

function badgePiece(seat: Seat, at: Point): Piece {
  return { look: `badge ${seat}`, at, bounds: reaching(BADGE), draw: (pen) => seatBadge(pen, seat, ORIGIN, BADGE) };
}

function openEndPiece({ hex, to }: Tile, seat: Seat): Piece {
  const edge = edgeOf(hex, to);
  return {
    look: `end ${seat} ${nameOf(edge)}`,
    at: between(centreOf(hex), centreOf(to)),
    bounds: reaching(48),
    draw(pen) {
      pen.rotate(Math.atan2(edge.y, edge.x));
      polyline(pen, [
        { x: -12, y: -38 },
        { x: 40, y: 0 },
        { x: -12, y: 38 },
      ]);
      pen.closePath();
      stroke(pen, INK, 14);
      fill(pen, seatPaint(seat).fill);
    },
  };
}

function curveOf({ hex, from, to }: Tile): Curve {
  const start = edgeOf(hex, from);
  const end = edgeOf(hex, to);
  // These pulls make a tight and a gentle curve very nearly arcs of circles.
  const pull = isTight(start, end) ? 0.5 : 0.62;
  return [start, between(start, ORIGIN, pull), between(end, ORIGIN, pull), end];
}

function isTight(start: Point, end: Point): boolean {
  return (start.x - end.x) ** 2 + (start.y - end.y) ** 2 < 100 ** 2;
}

/** The middle of the edge towards a neighbour, from the centre of the hex. It is rounded to be the same on every hex. */
function edgeOf(hex: Hex, neighbour: Hex): Point {
  const [here, there] = [centreOf(hex), centreOf(neighbour)];
  return { x: Math.round((there.x - here.x) * 5) / 10, y: (there.y - here.y) / 2 };
}

function nameOf({ x, y }: Point): string {
  return `${Math.round(x)},${y}`;
}
