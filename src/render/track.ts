import { boardOf } from "../engine/board.ts";
import type { Position, Tile } from "../engine/game.ts";
import { groupBy, maxBy, range, sum } from "../engine/lists.ts";
import type { Hex, Seat } from "../engine/vocabulary.ts";
import { centreOf, ORIGIN, overlap } from "./geometry.ts";
import { laidTiles } from "./marks.ts";
import { INK, PAPER, type Paint, seatPaint, WHITE } from "./palette.ts";
import { between, disc, distance, fillShape, type Pen, type Point, polyline, stroke, strokeShape } from "./pen.ts";
import { type Piece, reaching } from "./piece.ts";
import { locomotivePiece } from "./trains.ts";

/** The widths of the painted bed, of the sleepers on it, and between the rails. */
const BED = 42;
const SLEEPER = 34;
const GAUGE = 19;
const SLEEPER_SHADE = "#0000003c";
const RAIL = { dark: "#00000098", bright: "#ffffff90" } as const;
const ARROW = "M-4-38L48 0-4 38Z";

interface Line {
  readonly seat: Seat;
  readonly tiles: readonly Tile[];
  readonly open: boolean;
}

/** A Bézier curve about the centre of its hex. */
type Curve = readonly [Point, Point, Point, Point];

export function trackPieces(position: Position): Piece[] {
  const stacks = groupBy(laidTiles(position), ({ hex }) => hex);
  const isBridge = (tile: Tile): boolean => stacks.get(tile.hex)?.[0] !== tile;
  const lines = linesOf(position);
  const tiles = (bridges: boolean): Piece[] =>
    lines.flatMap((line) =>
      line.tiles.filter((it) => isBridge(it) === bridges).map((it) => tilePiece(it, line, bridges)),
    );
  return [...lines.flatMap(endPieces), ...tiles(false), ...tiles(true), ...lines.flatMap(openEndPieces)];
}

const placedLocomotives = new WeakMap<Position, readonly Piece[]>();

/** One on each line: near the middle, clear of cities, and on a hex that the line has to itself. */
export function locomotivePieces(position: Position): readonly Piece[] {
  const pieces = placedLocomotives.get(position) ?? placeLocomotives(position);
  placedLocomotives.set(position, pieces);
  return pieces;
}

function placeLocomotives(position: Position): Piece[] {
  const stacks = groupBy(laidTiles(position), ({ hex }) => hex);
  const { at: cells } = boardOf(position.map);
  return linesOf(position).flatMap(({ seat, tiles }) => {
    const stands = tiles.flatMap((tile, n) => {
      const shared = stacks.get(tile.hex)?.length !== 1;
      const cities = (cells.get(tile.hex)?.neighbours ?? []).flatMap((it) => (it?.place ? [centreOf(it)] : []));
      // On a crossing it stands back, to leave the other line in view.
      const shares = shared ? [0.2, 0.8] : [0.5, 0.3, 0.7];
      return along(tile, shares).map(({ x, y }, choice) => {
        const body = { x: x - 56, y: y - 54, width: 112, height: 88 };
        const hidden = sum(cities, (city) =>
          overlap(body, { x: city.x - 90, y: city.y - 90, width: 180, height: 176 }),
        );
        const cost = (shared ? 100 : 0) + hidden / 300 + Math.abs(n - (tiles.length - 1) / 2) + choice * 0.3;
        return { tile, cramped: shared || hidden > 1200, cost, at: { x, y: y - 4 } };
      });
    });
    const stand = maxBy(stands, ({ cost }) => -cost);
    if (!stand) return [];
    const [start, , , end] = curveOf(stand.tile);
    return [{ ...locomotivePiece(seat, end.x < start.x ? -1 : 1, stand.cramped ? 0.74 : 0.82), at: stand.at }];
  });
}

function linesOf({ links, companies }: Position): Line[] {
  return [
    ...links.map(({ seat, tiles }) => ({ seat, tiles, open: false })),
    ...companies.map(({ unfinished }, seat) => ({ seat, tiles: unfinished, open: true })),
  ];
}

/** A white verge beside track that goods will travel. It goes under the track. */
export function vergePieces(tiles: readonly Tile[]): Piece[] {
  return [
    { colour: INK, width: 124 },
    { colour: WHITE, width: 112 },
  ].flatMap(({ colour, width }) =>
    tiles.map((tile) => {
      const curve = curveOf(tile);
      const draw = (pen: Pen): void => {
        traceCurve(pen, curve);
        stroke(pen, colour, width);
      };
      const look = `verge ${width} ${nameOf(curve[0])} ${nameOf(curve[3])}`;
      return { look, at: centreOf(tile.hex), bounds: reaching(150), draw };
    }),
  );
}

/** Marks track that is planned. */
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
  const curve = curveOf(tile);
  return shares.map((share) => {
    const { x, y } = pointOn(curve, share);
    return { x: centre.x + x, y: centre.y + y };
  });
}

/** A line runs on into its cities, and ends behind their buildings. */
function endPieces({ seat, tiles, open }: Line): Piece[] {
  const [first, last] = [tiles[0], tiles.at(-1)];
  if (!first || !last) return [];
  const end = (city: Hex, hex: Hex): Piece => {
    const edge = edgeOf(city, hex);
    const curve: Curve = [edge, between(edge, ORIGIN, 1 / 3), between(edge, ORIGIN, 2 / 3), ORIGIN];
    const draw = (pen: Pen): void => drawTile(pen, curve, seatPaint(seat), open, false);
    return { look: `approach ${seat} ${open} ${nameOf(edge)}`, at: centreOf(city), bounds: reaching(110), draw };
  };
  return [end(first.from, first.hex), ...(open ? [] : [end(last.to, last.hex)])];
}

function tilePiece(tile: Tile, { seat, open }: Line, bridge: boolean): Piece {
  const curve = curveOf(tile);
  return {
    look: `tile ${seat} ${open} ${bridge} ${nameOf(curve[0])} ${nameOf(curve[3])}`,
    at: centreOf(tile.hex),
    bounds: reaching(110),
    draw: (pen) => drawTile(pen, curve, seatPaint(seat), open, bridge),
  };
}

/** An unfinished link has no ballast yet: the ground shows between its sleepers. */
function drawTile(pen: Pen, curve: Curve, { fill: colour, text }: Paint, open: boolean, bridge: boolean): void {
  const [start, , , end] = curve;
  const length = sum(range(8), (n) => distance(pointOn(curve, n / 8), pointOn(curve, (n + 1) / 8)));
  const step = length / Math.round(length / 22);
  const sleepers = (width: number): number[] => [0, (step - width) / 2, width, (step - width) / 2];
  const traceBeside = (offset: number): void =>
    polyline(
      pen,
      range(13).map((n) => beside(curve, (n / 12) * 1.06 - 0.03, offset)),
    );
  pen.lineCap = "butt";
  traceCurve(pen, curve);
  if (bridge) stroke(pen, PAPER, BED + 26);
  if (open) {
    stroke(pen, INK, BED + 14, sleepers(17));
    stroke(pen, colour, BED + 9, sleepers(12));
  } else {
    stroke(pen, INK, BED + 11);
    // Reaching a little into the next hex hides the seam between two tiles.
    for (const { x, y } of [start, end]) {
      pen.moveTo(x * 1.025, y * 1.025);
      pen.lineTo(x * 0.97, y * 0.97);
    }
    stroke(pen, colour, BED);
    traceCurve(pen, curve);
    stroke(pen, SLEEPER_SHADE, SLEEPER, sleepers(8));
  }
  for (const side of [-1, 1]) {
    traceBeside((side * GAUGE) / 2);
    stroke(pen, open || text === INK ? RAIL.dark : RAIL.bright, 2.6);
  }
}

function traceCurve(pen: Pen, [start, first, second, end]: Curve): void {
  pen.beginPath();
  pen.moveTo(start.x, start.y);
  pen.bezierCurveTo(first.x, first.y, second.x, second.y, end.x, end.y);
}

function openEndPieces({ seat, tiles, open }: Line): Piece[] {
  const last = tiles.at(-1);
  if (!open || !last) return [];
  const edge = edgeOf(last.hex, last.to);
  const draw = (pen: Pen): void => {
    pen.rotate(Math.atan2(edge.y, edge.x));
    strokeShape(pen, ARROW, INK, 10);
    fillShape(pen, ARROW, seatPaint(seat).fill);
  };
  const at = between(centreOf(last.hex), centreOf(last.to));
  return [{ look: `end ${seat} ${nameOf(edge)}`, at, bounds: reaching(56), draw }];
}

function curveOf({ hex, from, to }: Tile): Curve {
  const start = edgeOf(hex, from);
  const end = edgeOf(hex, to);
  // These pulls make a tight and a gentle curve very nearly arcs of circles.
  const pull = isTight(start, end) ? 0.5 : 0.62;
  return [start, between(start, ORIGIN, pull), between(end, ORIGIN, pull), end];
}

function pointOn([a, b, c, d]: Curve, share: number): Point {
  const mix = (from: Point, to: Point): Point => between(from, to, share);
  return mix(mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)));
}

function beside(curve: Curve, share: number, offset: number): Point {
  const [here, ahead] = [pointOn(curve, share), pointOn(curve, share + 0.001)];
  const scale = offset / distance(here, ahead);
  return { x: here.x + (ahead.y - here.y) * scale, y: here.y - (ahead.x - here.x) * scale };
}

function isTight(start: Point, end: Point): boolean {
  return distance(start, end) < 100;
}

/** The middle of the edge towards a neighbour, from the centre of the hex. It is rounded to be the same on every hex. */
function edgeOf(hex: Hex, neighbour: Hex): Point {
  const [here, there] = [centreOf(hex), centreOf(neighbour)];
  return { x: Math.round((there.x - here.x) * 5) / 10, y: (there.y - here.y) / 2 };
}

function nameOf({ x, y }: Point): string {
  return `${Math.round(x)},${y}`;
}
