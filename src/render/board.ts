import type { Canvas } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { boardOf } from "../engine/board.ts";
import { groupBy } from "../engine/lists.ts";
import { BANK } from "../engine/move.ts";
import type { PublicView } from "../engine/view.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import type { Language } from "../text/languages.ts";
import { drawCities } from "./cities.ts";
import { atLeast, centreOf, HEX_WIDTH, ROW_HEIGHT, rectAround, touches, traceHexes } from "./geometry.ts";
import { GOLD, GROUND, INK, PAPER, WHITE } from "./palette.ts";
import { disc, drawAt, fill, newEasel, newSheet, type Pen, type Rect, stroke, write } from "./pen.ts";
import type { BoardPicture, CloseUpPicture, MapPicture, Marks } from "./picture.ts";
import { BAND_WIDTH, drawFooter, drawHeader, drawMapHeader, FOOTER_HEIGHT, HEADER_HEIGHT } from "./scoreboard.ts";
import { drawTerrain } from "./terrain.ts";
import { drawPlan, drawShipment, drawTrack } from "./track.ts";

/** Pixels for each map unit, which makes the smallest city name about 12 pixels high. */
const BOARD_SCALE = 0.48;
const NARROWEST_BOARD = 1200;
const WIDEST_BOARD = 1640;
const CLOSE_UP_WIDTH = 900;

const terrainLayers = new LRUCache<string, Canvas>({ max: 6 });
const boardSheet = newEasel();
const closeUpSheet = newEasel();

/** Makes the next board draw its terrain afresh. The benchmark uses it to measure what the layers save. */
export function forgetTerrain(): void {
  terrainLayers.clear();
}

export function drawBoard(picture: BoardPicture, language: Language): Canvas {
  const { view, marks } = picture;
  return drawFramed(view.map, {
    map: (pen, window) => drawPieces(pen, view, marks, window),
    header: (pen) => drawHeader(pen, view, language),
    footer: (pen) => drawFooter(pen, picture, language),
  });
}

export function drawMap({ map }: MapPicture, language: Language): Canvas {
  return drawFramed(map, {
    map: (pen) => drawCities(pen, map, boardOf(map).cities),
    header: (pen) => drawMapHeader(pen, map, language),
  });
}

export function drawCloseUp({ view, marks, focus }: CloseUpPicture): Canvas {
  const window = closeUpWindow(focus);
  // A wide view gets more pixels, so that names stay sharp.
  const scale = Math.max(CLOSE_UP_WIDTH / window.width, BOARD_SCALE * 0.9);
  const { canvas, pen } = closeUpSheet(window.width * scale, window.height * scale, GROUND.sea);
  through(pen, window, scale, 0, () => {
    drawTerrain(pen, view.map, window);
    drawPieces(pen, view, marks, window);
  });
  return canvas;
}

function closeUpWindow(focus: CloseUpPicture["focus"]): Rect {
  const tight = atLeast(rectAround(focus.map(centreOf), HEX_WIDTH * 0.7), HEX_WIDTH * 6, ROW_HEIGHT * 6);
  return atLeast(tight, tight.height * 0.8, tight.width * 0.75);
}

interface Layers {
  readonly map: (pen: Pen, window: Rect) => void;
  readonly header: (pen: Pen) => void;
  readonly footer?: (pen: Pen) => void;
}

function drawFramed(map: GameMap, layers: Layers): Canvas {
  const whole = rectAround(boardOf(map).cells.map(centreOf), 36);
  const window = atLeast(whole, Math.max(HEX_WIDTH * 7, whole.height * 0.62), 0);
  const width = Math.round(Math.min(WIDEST_BOARD, Math.max(NARROWEST_BOARD, window.width * BOARD_SCALE)));
  const scale = width / window.width;
  const bands = width / BAND_WIDTH;
  const top = Math.round(HEADER_HEIGHT * bands);
  const terrain = terrainLayer(map, window, scale);
  const bottom = top + terrain.height;

  const { canvas, pen } = boardSheet(width, bottom + (layers.footer ? FOOTER_HEIGHT * bands : 0), INK);
  pen.drawImage(terrain, 0, top);
  through(pen, window, scale, top, () => layers.map(pen, window));
  drawAt(pen, { x: 0, y: 0 }, bands, () => layers.header(pen));
  drawAt(pen, { x: 0, y: bottom }, bands, () => layers.footer?.(pen));
  return canvas;
}

function terrainLayer(map: GameMap, window: Rect, scale: number): Canvas {
  const key = JSON.stringify([map.terrain, map.rivers, Object.keys(map.cities)]);
  let layer = terrainLayers.get(key);
  if (!layer) {
    const { canvas, pen } = newSheet(window.width * scale, window.height * scale, GROUND.sea);
    through(pen, window, scale, 0, () => drawTerrain(pen, map, window));
    layer = canvas;
    terrainLayers.set(key, layer);
  }
  return layer;
}

/** Draws in map units, with the window's corner `top` pixels down. */
function through(pen: Pen, window: Rect, scale: number, top: number, draw: () => void): void {
  drawAt(pen, { x: -window.x * scale, y: top - window.y * scale }, scale, draw);
}

function drawPieces(pen: Pen, view: PublicView, marks: Marks, window: Rect): void {
  const { changed = [], plan, deliveries = [] } = marks;
  traceHexes(pen, changed.map(centreOf), 100);
  fill(pen, "#fff3a866");
  stroke(pen, INK, 22);
  stroke(pen, GOLD, 12);
  drawTrack(pen, view);
  if (plan) drawPlan(pen, plan.seat, plan.steps);
  for (const link of new Set(deliveries.flatMap(({ via = [] }) => via)))
    drawShipment(pen, view.links[link]?.tiles ?? []);

  const cities = boardOf(view.map).cities.filter((city) => touches(window, centreOf(city)));
  traceHexes(pen, cities.filter(({ hex }) => changed.includes(hex)).map(centreOf), 108);
  stroke(pen, INK, 28);
  stroke(pen, GOLD, 18);
  drawCities(pen, view.map, cities, view);
  for (const [city, taken] of groupBy(deliveries, ({ from }) => from)) {
    if (city !== BANK) drawTaken(pen, centreOf(city), taken.length);
  }
  if (view.automa) drawCoin(pen, view.map, view.automa.coin);
}

function drawTaken(pen: Pen, { x, y }: { x: number; y: number }, goods: number): void {
  const at = { x: x + 66, y: y - 84 };
  disc(pen, at, 42, INK);
  disc(pen, at, 36, PAPER);
  write(pen, `−${goods}`, at, { size: 42, colour: INK, weight: "heavy" });
}

function drawCoin(pen: Pen, map: GameMap, corner: number): void {
  const { x, y, width, height } = rectAround(boardOf(map).cells.map(centreOf), -48);
  const at = { x: corner === 1 || corner === 2 ? x + width : x, y: corner >= 2 ? y + height : y };
  disc(pen, at, 62, INK);
  disc(pen, at, 55, GOLD);
  stroke(pen, WHITE, 3);
  write(pen, "A", at, { size: 66, colour: INK, weight: "heavy" });
}
