import { boardOf, type Cell, isLand } from "../engine/board.ts";
import { type Coordinates, neighboursOf } from "../engine/hex.ts";
import { range } from "../engine/lists.ts";
import type { GameMap, Hex, River } from "../engine/vocabulary.ts";
import {
  chance,
  type Loop,
  outlinesOf,
  type Region,
  ripple,
  rounded,
  spotsIn,
  swollen,
  traceLoops,
} from "./contours.ts";
import { centreOf, cornersOf, grown, touches } from "./geometry.ts";
import { drawCompass, drawSteamer, WAVES } from "./ornaments.ts";
import { GROUND, INK, PAPER } from "./palette.ts";
import {
  between,
  distance,
  drawAt,
  fill,
  fillRect,
  type Pen,
  type Point,
  polyline,
  type Rect,
  stroke,
  strokeShape,
  write,
} from "./pen.ts";
import { drawRelief, variantOf } from "./relief.ts";
import { type Surroundings, surroundingsOf } from "./surroundings.ts";

export const COORDINATE_SIZE = 25;

/** Outlines are found this far around a window, so that where they are cut off does not show in it. */
const SURVEYED = 400;
/** How far each water line lies from the coast, and the tint inside it. */
const WATER_LINES = [
  [150, GROUND.sea],
  [108, GROUND.shallows],
  [74, GROUND.shallows],
  [47, GROUND.surf],
  [25, GROUND.surf],
] as const;
const GRATICULE = 700;
const RULING = 15;
const TUFT = "M-16 0H16M-7-3L-10-10M0-3V-13M7-3L10-10";

/** The part of the board that never changes: sea, land, relief, rivers and coordinates, which size 0 leaves out. */
export function drawTerrain(pen: Pen, map: GameMap, window: Rect, coordinateSize = COORDINATE_SIZE): void {
  const surroundings = surroundingsOf(map);
  const { terrainAt } = surroundings;
  const box = grown(window, SURVEYED);
  const land = boardOf(map).cells.filter((cell) => isLand(cell) && touches(window, centreOf(cell)));
  const outlines = outlinesOf((spot) => terrainAt(spot) !== "water", box);
  const coasts = outlines.map(ragged);
  drawSea(pen, window, outlines, surroundings);

  traceLoops(pen, coasts, 11);
  fill(pen, GROUND.waterLine);
  traceLoops(pen, coasts);
  fill(pen, GROUND.abroad);
  pen.save();
  pen.clip();
  drawRuling(pen, window);
  drawCountry(pen, box, surroundings);
  drawUplands(pen, box, surroundings);
  drawGrid(pen, land);
  for (const river of map.rivers ?? []) drawRiver(pen, river, box);
  pen.restore();
  traceLoops(pen, coasts);
  stroke(pen, GROUND.shore, 4.5);

  for (const cell of land.filter(({ place }) => !place)) {
    drawAt(pen, centreOf(cell), 1, () => {
      if (cell.terrain === "plain") scatter(pen, cell, TUFT, GROUND.seam, 0.3);
      drawRelief(pen, cell.terrain, variantOf(cell));
      if (coordinateSize > 0) drawCoordinate(pen, cell.hex, coordinateSize);
    });
  }
  const { compass, steamer } = surroundings;
  if (compass) drawAt(pen, compass, 1, () => drawCompass(pen));
  if (steamer) drawAt(pen, steamer, 1, () => drawSteamer(pen));
}

/** On a hex about the origin. With an outline, it can be read on top of track. */
export function drawCoordinate(pen: Pen, hex: Hex, size: number, outlined = false): void {
  const colour = size > COORDINATE_SIZE ? GROUND.mountainLine : GROUND.coordinate;
  const paint = outlined ? { colour: INK, outline: PAPER } : { colour };
  write(pen, hex, { x: 0, y: -76 + size / 2 }, { size, weight: "medium", ...paint });
}

/** How far a shore lies outside its hexes. It never cuts in so far that track would get wet. */
function headland(point: Point): number {
  return 10 + ripple(point, 330) * 15 + ripple(point, 120) * 9;
}

function ragged(outline: Loop): Loop {
  return swollen(rounded(rounded(swollen(outline, headland))), (point) => ripple(point, 47) * 4);
}

function drawSea(
  pen: Pen,
  window: Rect,
  outlines: readonly Loop[],
  { terrainAt, compass, steamer }: Surroundings,
): void {
  fillRect(pen, window, GROUND.sea);
  const isWet = (spot: Coordinates): boolean => terrainAt(spot) === "water";
  const water = spotsIn(grown(window, 260)).filter(isWet);
  if (water.length === 0) return;
  drawGraticule(pen, window);
  traceLoops(
    pen,
    outlines.map((outline) => rounded(swollen(outline, headland))),
  );
  for (const [reach, tint] of WATER_LINES) {
    stroke(pen, GROUND.waterLine, reach * 2 + 5);
    stroke(pen, tint, reach * 2);
  }
  for (const spot of water.filter((it) => neighboursOf(it).every(isWet))) {
    const centre = centreOf(spot);
    if ([compass, steamer].some((it) => it && distance(it, centre) < 240)) continue;
    drawAt(pen, centre, 1, () => scatter(pen, spot, WAVES, GROUND.waterLine, 0.28));
  }
}

/** Draws a small sign somewhere on this share of the hexes. */
function scatter(pen: Pen, spot: Coordinates, sign: string, colour: string, share: number): void {
  if (chance(spot, 1) > share) return;
  const at = { x: chance(spot, 2) * 70 - 35, y: chance(spot, 3) * 50 - 5 };
  drawAt(pen, at, 1, () => strokeShape(pen, sign, colour, 2.6));
}

/** Foreign land is ruled, as an engraver shades. Level lines cost a PNG next to nothing. */
function drawRuling(pen: Pen, { x, y, width, height }: Rect): void {
  pen.beginPath();
  for (let at = Math.floor(y / RULING) * RULING; at < y + height + RULING; at += RULING) {
    pen.moveTo(x, at);
    pen.lineTo(x + width, at);
  }
  stroke(pen, GROUND.abroadLine, 4);
}

function drawGraticule(pen: Pen, { x, y, width, height }: Rect): void {
  const linesOver = (start: number, length: number): number[] =>
    range(Math.ceil(length / GRATICULE) + 2).map((n) => (Math.floor(start / GRATICULE) + n - 0.5) * GRATICULE);
  for (const at of linesOver(x, width)) fillRect(pen, { x: at, y, width: 3, height }, GROUND.shallows);
  for (const at of linesOver(y, height)) fillRect(pen, { x, y: at, width, height: 3 }, GROUND.shallows);
}

/** The land that is played on, inside a tinted frontier. It takes in its own waters, so that no frontier follows a coast. */
function drawCountry(pen: Pen, box: Rect, { terrainAt }: Surroundings): void {
  const isAbroad = (spot: Coordinates): boolean => terrainAt(spot) === "off";
  const isHome = (spot: Coordinates): boolean =>
    terrainAt(spot) === "water" ? !neighboursOf(spot).some(isAbroad) : !isAbroad(spot);
  const borders = outlinesOf(isHome, box).map((outline) => rounded(swollen(outline, headland)));
  traceLoops(pen, borders);
  stroke(pen, GROUND.abroadLine, 76);
  traceLoops(pen, borders, 12);
  fill(pen, GROUND.frontier);
  traceLoops(pen, borders);
  fill(pen, GROUND.plain);
  stroke(pen, GROUND.border, 4);
}

/** Tints by height. Each step up is lit from the north-west, and casts a shadow. */
function drawUplands(pen: Pen, box: Rect, { terrainAt }: Surroundings): void {
  const contours = (region: Region): Loop[] =>
    outlinesOf(region, box).map((outline) => rounded(swollen(outline, (point) => ripple(point, 150) * 7 - 3)));
  const tint = (region: Region, shadow: string, light: string, colour: string): void => {
    const loops = contours(region);
    for (const [shift, paint] of [
      [15, shadow],
      [-7, light],
      [2, colour],
    ] as const) {
      traceLoops(pen, loops, shift);
      fill(pen, paint);
    }
  };
  const isPeak: Region = (spot) => terrainAt(spot) === "mountain";
  tint((spot) => terrainAt(spot) === "hill" || isPeak(spot), GROUND.plainShade, GROUND.foothill, GROUND.hill);
  tint(isPeak, GROUND.hillShade, GROUND.hillLit, GROUND.mountain);
}

/** Only between hexes of land. */
function drawGrid(pen: Pen, land: readonly Cell[]): void {
  pen.beginPath();
  for (const cell of land) {
    for (const neighbour of cell.neighbours.slice(0, 3)) {
      if (!neighbour || !isLand(neighbour)) continue;
      const [from, to] = cornersOf(centreOf(cell), centreOf(neighbour));
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    }
  }
  stroke(pen, "#6b5a2e38", 2.5);
}

function drawRiver(pen: Pen, { course }: River, box: Rect): void {
  // A fixed wobble, so that rivers meet where they share a hex and do not look ruled.
  const points = course.map((hex) => {
    const { x, y } = centreOf(hex);
    return { x: x + Math.sin(x * 0.7 + y * 1.3) * 30, y: y + Math.cos(x * 1.1 - y * 0.9) * 22 + 8 };
  });
  for (const [n, point] of points.entries()) {
    if (!touches(box, point)) continue;
    const start = between(points[n - 1] ?? point, point);
    const end = between(point, points[n + 1] ?? point);
    const bends = range(13).map((step) => {
      const { x, y } = between(between(start, point, step / 12), between(point, end, step / 12), step / 12);
      return { x: x + ripple({ x, y }, 130) * 9, y: y + ripple({ x: y, y: x }, 130) * 9 };
    });
    polyline(pen, bends);
    stroke(pen, GROUND.river, Math.min(13, 4 + n * 0.9));
  }
}
