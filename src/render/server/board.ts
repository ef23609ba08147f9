import { boardOf } from "../../engine/board.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import type { Language } from "../../text/languages.ts";
import { drawCities } from "../cities.ts";
import { atLeast, clamp, HEX_WIDTH, landOf, ORIGIN } from "../geometry.ts";
import { type Framing, layOutLabels } from "../label-layout.ts";
import { drawLabels, nameWidths } from "../labels.ts";
import { INK } from "../palette.ts";
import { drawAt, fillRect, type Pen, through } from "../pen.ts";
import type { BoardPicture, MapPicture } from "../picture.ts";
import { drawPieces } from "../pieces.ts";
import { COORDINATE_SIZE } from "../terrain.ts";
import { layTerrain } from "./backdrop.ts";
import { type Bitmap, newBitmap, overlay } from "./bitmap.ts";
import { BAND_WIDTH, drawFooter, drawHeader, drawMapHeader, FOOTER_HEIGHT, HEADER_HEIGHT } from "./scoreboard.ts";
import { newEasel } from "./sheet.ts";

/** Pixels for each map unit, which makes a city's name about 13 pixels high. */
const BOARD_SCALE = 0.42;
const NARROWEST_BOARD = 1000;
const WIDEST_BOARD = 1640;
/** The least room that Discord gives a picture inline: a phone's width, and a desktop's height. */
const INLINE = { width: 330, height: 350 };
/** The band around what changed, in CSS pixels inline. */
const HALO = 2.6;

const easel = newEasel();

export interface BoardFrame extends Framing {
  /** Pixels to each map unit. The rest are in pixels. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly top: number;
  readonly bottom: number;
}

export function drawBoard(picture: BoardPicture, language: Language): Bitmap {
  const { view, marks, named = [] } = picture;
  const frame = frameBoard(view.map);
  const { window, scale, zoom } = frame;
  return drawFramed(view.map, frame, {
    map(pen) {
      through(pen, window, scale, () => drawPieces(pen, view, marks, window, Math.min(36, HALO / zoom)));
      const labels = layOutLabels({ view, marks, named }, frame, nameWidths(pen, view.map));
      drawAt(pen, ORIGIN, scale / zoom, () => drawLabels(pen, view, labels, zoom));
    },
    header: (pen) => drawHeader(pen, picture, language),
    footer: (pen) => drawFooter(pen, picture, language),
  });
}

export function drawMap({ map }: MapPicture, language: Language): Bitmap {
  const frame = frameBoard(map, 0);
  return drawFramed(map, frame, {
    map: (pen) => through(pen, frame.window, frame.scale, () => drawCities(pen, map, boardOf(map).cities)),
    header: (pen) => drawMapHeader(pen, map, language),
  });
}

export function frameBoard(map: GameMap, footer = FOOTER_HEIGHT): BoardFrame {
  const land = landOf(map, 60);
  const whole = atLeast(land, Math.max(HEX_WIDTH * 7, land.height * 0.62), 0);
  const width = Math.round(clamp(whole.width * BOARD_SCALE, NARROWEST_BOARD, WIDEST_BOARD));
  const scale = width / whole.width;
  const window = { ...whole, x: Math.round(whole.x * scale) / scale, y: Math.round(whole.y * scale) / scale };
  const top = Math.round((HEADER_HEIGHT * width) / BAND_WIDTH);
  const bottom = top + Math.floor(window.height * scale);
  const height = bottom + Math.round((footer * width) / BAND_WIDTH);
  const zoom = scale * Math.min(INLINE.width / width, INLINE.height / height);
  return { window, zoom, scale, width, height, top, bottom };
}

interface Layers {
  readonly map: (pen: Pen) => void;
  readonly header: (pen: Pen) => void;
  readonly footer?: (pen: Pen) => void;
}

function drawFramed(map: GameMap, frame: BoardFrame, layers: Layers): Bitmap {
  const { window, scale, width, height, top, bottom } = frame;
  const { canvas, pen } = easel(width, height);
  drawAt(pen, { x: 0, y: top }, 1, () => layers.map(pen));
  fillRect(pen, { x: 0, y: 0, width, height: top }, INK);
  fillRect(pen, { x: 0, y: bottom, width, height: height - bottom }, INK);
  drawAt(pen, ORIGIN, width / BAND_WIDTH, () => layers.header(pen));
  drawAt(pen, { x: 0, y: bottom }, width / BAND_WIDTH, () => layers.footer?.(pen));

  const bitmap = newBitmap(width, height);
  layTerrain(bitmap, { map, window, scale, coordinateSize: COORDINATE_SIZE }, top);
  overlay(bitmap, canvas);
  return bitmap;
}
