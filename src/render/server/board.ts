import type { GameMap } from "../../engine/vocabulary.ts";
import type { Language } from "../../text/languages.ts";
import { cityPieces } from "../cities.ts";
import { flagPieces } from "../flags.ts";
import { atLeast, clamp, evenScale, type Framing, HEX_WIDTH, landOf, ORIGIN } from "../geometry.ts";
import { LABEL, layOutLabels } from "../label-layout.ts";
import { labelPieces, nameWidths } from "../labels.ts";
import type { BoardPicture, MapPicture } from "../picture.ts";
import type { Piece } from "../piece.ts";
import { piecesIn } from "../pieces.ts";
import { COORDINATE_SIZE } from "../terrain.ts";
import { layTerrain } from "./backdrop.ts";
import { type Bitmap, blank, scratchBitmap } from "./bitmap.ts";
import { withKnownMap } from "./maps.ts";
import { BAND_WIDTH, FOOTER_HEIGHT, footerPieces, HEADER_HEIGHT, headerPieces, mapHeaderPieces } from "./scoreboard.ts";
import { ruler } from "./sheet.ts";
import { stampAll } from "./stamps.ts";
import { neatlinePieces } from "./trimmings.ts";

/** The pixels that a map gets, whatever its shape. A board's bytes and time follow from them. */
const MAP_PIXELS = 1_520_000;
const WIDEST_BOARD = 1640;
/** Pixels for each map unit. At the least, a city's name is 10 pixels high. */
const SCALE = { least: 0.32, most: 0.9 };
/** The least room that Discord gives a picture inline: a phone's width, and a desktop's height. */
const INLINE = { width: 330, height: 350 };
/** The size of a call-out at its smallest, in CSS pixels. On a phone it is larger, and more would hide the map. */
const CALLOUT_SIZE = 9;
const HALO = 38;

export interface BoardFrame extends Framing {
  /** Pixels to each map unit. The rest are in pixels. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly top: number;
  readonly bottom: number;
}

export function drawBoard(picture: BoardPicture, language: Language): Bitmap {
  const { marks, named = [] } = picture;
  const view = withKnownMap(picture.view);
  const frame = frameBoard(view.map, FOOTER_HEIGHT, picture.squarish);
  const { window, scale, zoom, top } = frame;
  const bitmap = drawGround(view.map, frame, piecesIn(view, marks, window, { halo: HALO }));
  drawBorder(bitmap, frame);
  const labels = layOutLabels({ view, marks, named }, frame, nameWidths(ruler, view.map));
  stampAll(bitmap, labelPieces(view, labels, zoom), scale / zoom, { x: 0, y: top });
  drawBand(bitmap, 0, top, headerPieces(picture, language));
  drawBand(bitmap, frame.bottom, frame.height, footerPieces(picture, language));
  return bitmap;
}

export function drawMap({ map, faults = [], warnings = [] }: MapPicture, language: Language): Bitmap {
  const frame = frameBoard(map, 0);
  const bitmap = drawGround(map, frame, [...cityPieces(map), ...flagPieces(faults, warnings)]);
  drawBorder(bitmap, frame);
  drawBand(bitmap, 0, frame.top, mapHeaderPieces(map, language));
  return bitmap;
}

export function frameBoard(map: GameMap, footer = FOOTER_HEIGHT, squarish = false): BoardFrame {
  const land = landOf(map, 84);
  const whole = atLeast(land, Math.max(HEX_WIDTH * 7, land.height * (squarish ? 1.08 : 0.62)), 0);
  const fitting = Math.min(Math.sqrt(MAP_PIXELS / whole.width / whole.height), WIDEST_BOARD / whole.width);
  const scale = evenScale(clamp(fitting, SCALE.least, SCALE.most));
  const width = Math.round(whole.width * scale);
  const window = { ...whole, x: Math.round(whole.x * scale) / scale, y: Math.round(whole.y * scale) / scale };
  const top = Math.round((HEADER_HEIGHT * width) / BAND_WIDTH);
  const bottom = top + Math.floor(window.height * scale);
  const height = bottom + Math.round((footer * width) / BAND_WIDTH);
  const zoom = scale * Math.min(INLINE.width / width, INLINE.height / height) * (LABEL.size / CALLOUT_SIZE);
  return { window, zoom, scale, width, height, top, bottom };
}

function drawGround(map: GameMap, { window, scale, width, height, top }: BoardFrame, pieces: readonly Piece[]): Bitmap {
  const bitmap = scratchBitmap(width, height);
  layTerrain(bitmap, { map, window, scale, coordinateSize: COORDINATE_SIZE }, top);
  stampAll(bitmap, pieces, scale, { x: -window.x * scale, y: top - window.y * scale });
  return bitmap;
}

function drawBorder(bitmap: Bitmap, { width, top, bottom }: BoardFrame): void {
  stampAll(bitmap, neatlinePieces({ x: 0, y: top, width, height: bottom - top }), 1, ORIGIN);
}

function drawBand(bitmap: Bitmap, top: number, bottom: number, pieces: readonly Piece[]): void {
  blank(bitmap, top, bottom);
  stampAll(bitmap, pieces, bitmap.width / BAND_WIDTH, { x: 0, y: top });
}
