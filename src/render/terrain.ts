import { type Board, boardOf, type Cell, isLand } from "../engine/board.ts";
import { hexAt } from "../engine/hex.ts";
import { count } from "../engine/lists.ts";
import type { GameMap, Hex, River, Terrain } from "../engine/vocabulary.ts";
import { atLeast, centreOf, clamp, HEX_WIDTH, RADIUS, ROW_HEIGHT, touches, traceHexes } from "./geometry.ts";
import { GROUND, INK, PAPER } from "./palette.ts";
import { between, drawAt, fill, fillRect, type Pen, type Point, polyline, type Rect, stroke, write } from "./pen.ts";

export const COORDINATE_SIZE = 27;
/** How far a coast colours the sea. */
const SHALLOWS = 65;

/** The part of the board that never changes: sea, land, relief, rivers and coordinates, which size 0 leaves out. */
export function drawTerrain(pen: Pen, map: GameMap, window: Rect, coordinateSize = COORDINATE_SIZE): void {
  const board = boardOf(map);
  const reach = atLeast(window, window.width + 2 * SHALLOWS, window.height + 2 * SHALLOWS);
  const land = board.cells.filter((cell) => isLand(cell) && touches(reach, centreOf(cell)));
  drawCoast(pen, window, land.map(centreOf), abroad(board, reach));
  for (const terrain of ["plain", "hill", "mountain"] as const) {
    traceHexes(pen, land.filter((cell) => cell.terrain === terrain).map(centreOf), RADIUS - 8);
    fill(pen, GROUND[terrain]);
    stroke(pen, GROUND[terrain], 10);
  }
  for (const river of map.rivers ?? []) drawRiver(pen, river);
  for (const cell of land.filter(({ place }) => !place)) {
    drawAt(pen, centreOf(cell), 1, () => {
      drawRelief(pen, cell.terrain, cell.index % 2 === 0);
      if (coordinateSize > 0) drawCoordinate(pen, cell.hex, coordinateSize);
    });
  }
}

/** On a hex about the origin. With an outline, it can be read on top of track. */
export function drawCoordinate(pen: Pen, hex: Hex, size: number, outlined = false): void {
  const paint = outlined ? { colour: INK, outline: PAPER } : { colour: GROUND.coordinate };
  write(pen, hex, { x: 0, y: -72 + size / 2 }, { size, weight: "medium", ...paint });
}

export function drawRelief(pen: Pen, terrain: Terrain, mirrored = false): void {
  const side = mirrored ? -1 : 1;
  if (terrain === "hill") {
    drawHill(pen, { x: 24 * side, y: 22 }, 42, GROUND.hillShade);
    drawHill(pen, { x: -16 * side, y: 40 }, 48, GROUND.hillLit);
  }
  if (terrain === "mountain") {
    drawPeak(pen, { x: 30 * side, y: 42 }, 56);
    drawPeak(pen, { x: -14 * side, y: 50 }, 82);
  }
}

function drawCoast(pen: Pen, window: Rect, land: readonly Point[], foreign: readonly Point[]): void {
  fillRect(pen, window, GROUND.sea);
  traceHexes(pen, [...land, ...foreign], RADIUS);
  stroke(pen, GROUND.shallows, SHALLOWS * 2);
  stroke(pen, GROUND.surf, 64);
  traceHexes(pen, foreign, RADIUS - 8);
  fill(pen, GROUND.abroad);
  stroke(pen, GROUND.abroad, 30);
  traceHexes(pen, land, RADIUS);
  stroke(pen, GROUND.border, 20);
  stroke(pen, GROUND.seam, 8);
  fill(pen, GROUND.seam);
}

/** Land that is off the map. The map's rim is continued outwards, so that the picture has no ragged edge. */
function abroad(board: Board, window: Rect): Point[] {
  const nearest = (column: number, row: number): Cell | undefined =>
    board.at.get(hexAt({ column: clamp(column, 0, board.columns - 1), row: clamp(row, 0, board.rows - 1) }));
  const rim = board.cells.filter(({ neighbours }) => neighbours.includes(undefined));
  const island = count(rim, ({ terrain }) => terrain === "water") > rim.length / 2;
  const isCape = ({ neighbours }: Cell): boolean =>
    count(rim, (other) => other.terrain === "water" && neighbours.includes(other)) >= 2;
  const ends = new Set(rim.filter((cell) => island || cell.terrain === "water" || isCape(cell)));
  const centres: Point[] = [];
  for (let row = Math.floor(window.y / ROW_HEIGHT) - 1; (row - 1) * ROW_HEIGHT < window.y + window.height; row++) {
    const first = Math.floor(window.x / HEX_WIDTH) - 1;
    for (let column = first; (column - 1) * HEX_WIDTH < window.x + window.width; column++) {
      const cell = nearest(column, row);
      const inside = cell?.column === column && cell.row === row;
      const goesOn = !inside && cell && !ends.has(cell);
      if (goesOn || cell?.terrain === "off") centres.push(centreOf({ column, row }));
    }
  }
  return centres;
}

function drawRiver(pen: Pen, { course }: River): void {
  // A fixed wobble, so that rivers meet where they share a hex and do not look ruled.
  const points = course.map((hex) => {
    const { x, y } = centreOf(hex);
    return { x: x + Math.sin(x * 0.7 + y * 1.3) * 30, y: y + Math.cos(x * 1.1 - y * 0.9) * 22 + 8 };
  });
  for (const [n, point] of points.entries()) {
    const start = between(points[n - 1] ?? point, point);
    const end = between(point, points[n + 1] ?? point);
    pen.beginPath();
    pen.moveTo(start.x, start.y);
    pen.quadraticCurveTo(point.x, point.y, end.x, end.y);
    stroke(pen, GROUND.river, Math.min(17, 7 + n * 1.2));
  }
}

function drawHill(pen: Pen, { x, y }: Point, reach: number, colour: string): void {
  pen.beginPath();
  pen.moveTo(x - reach, y);
  pen.bezierCurveTo(x - reach * 0.45, y - reach * 1.15, x + reach * 0.45, y - reach * 1.15, x + reach, y);
  fill(pen, colour);
}

function drawPeak(pen: Pen, foot: Point, height: number): void {
  const top = { x: foot.x, y: foot.y - height };
  const base = (share: number): Point => ({ x: foot.x + height * share, y: foot.y });
  const face = (corners: readonly Point[], colour: string): void => {
    polyline(pen, [top, ...corners]);
    fill(pen, colour);
  };
  face([base(-0.66), base(0.66)], GROUND.mountainLit);
  face([base(0.14), base(0.66)], GROUND.mountainShade);
  face([between(top, base(-0.66), 0.32), between(top, foot, 0.24), between(top, base(0.66), 0.32)], PAPER);
}
