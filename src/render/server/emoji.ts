import type { Canvas } from "@napi-rs/canvas";
import { COLOURS, SEAT_COLOURS } from "../../engine/vocabulary.ts";
import { CITY_PAINT, INK, PAPER, seatPaint } from "../palette.ts";
import { disc, fillRect, stroke } from "../pen.ts";
import type { EmojiPicture } from "../picture.ts";
import { colourSymbol, seatSymbol } from "../symbols.ts";
import { newSheet } from "./sheet.ts";

const SIDE = 128;
const MIDDLE = { x: SIDE / 2, y: SIDE / 2 };

/** Goods are crates and companies discs. Black and white get a rim, or each would vanish on one of Discord's themes. */
export function drawEmoji({ icon }: EmojiPicture): Canvas {
  const { canvas, pen } = newSheet(SIDE, SIDE);
  const colour = COLOURS.find((it) => it === icon);
  if (colour) {
    const paint = CITY_PAINT[colour].fill;
    fillRect(pen, { x: 6, y: 6, width: SIDE - 12, height: SIDE - 12 }, paint, 22);
    stroke(pen, colour === "black" ? PAPER : colour === "white" ? INK : paint, 7);
    colourSymbol(pen, colour, MIDDLE, 45);
  } else {
    const seat = SEAT_COLOURS.findIndex((it) => it === icon);
    disc(pen, MIDDLE, 62, seatPaint(seat).fill);
    seatSymbol(pen, seat, MIDDLE, 43);
  }
  return canvas;
}
