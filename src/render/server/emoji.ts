import type { Canvas } from "@napi-rs/canvas";
import { COLOURS, SEAT_COLOURS } from "../../engine/vocabulary.ts";
import { traceHexes } from "../geometry.ts";
import { CITY_PAINT, INK, seatPaint, WHITE } from "../palette.ts";
import { disc, fill, stroke } from "../pen.ts";
import type { EmojiPicture } from "../picture.ts";
import { colourSymbol, seatSymbol } from "../symbols.ts";
import { newSheet } from "./sheet.ts";

const SIDE = 128;
const MIDDLE = { x: SIDE / 2, y: SIDE / 2 };

/** Goods are hexes and companies discs. Black and white get a rim, or each would vanish on one of Discord's themes. */
export function drawEmoji({ icon }: EmojiPicture): Canvas {
  const { canvas, pen } = newSheet(SIDE, SIDE);
  const colour = COLOURS.find((it) => it === icon);
  if (colour) {
    const paint = CITY_PAINT[colour].fill;
    traceHexes(pen, [MIDDLE], 57);
    stroke(pen, colour === "black" ? WHITE : colour === "white" ? INK : paint, 13);
    fill(pen, paint);
    colourSymbol(pen, colour, MIDDLE, 37);
  } else {
    const seat = SEAT_COLOURS.findIndex((it) => it === icon);
    disc(pen, MIDDLE, 62, seatPaint(seat).fill);
    seatSymbol(pen, seat, MIDDLE, 43);
  }
  return canvas;
}
