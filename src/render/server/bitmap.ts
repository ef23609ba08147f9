import { type Canvas, ImageData } from "@napi-rs/canvas";
import type { Point } from "../pen.ts";
import { INKS, inkFor } from "./inks.ts";
import { newEasel } from "./sheet.ts";

/** A picture at one byte a pixel, each an index into `INKS`. As in a PNG, a zero byte leads each row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rows: Uint8Array;
}

/** Each ink as an opaque pixel of a canvas: RGBA, read as a little-endian word. */
const PIXELS = Int32Array.from(INKS, ([red, green, blue]) => red | (green << 8) | (blue << 16) | (255 << 24));

const easel = newEasel();

/** It starts in the first ink, which is `INK`. */
export function newBitmap(width: number, height: number): Bitmap {
  return { width, height, rows: new Uint8Array((width + 1) * height) };
}

/** Copies as much of `source` as lands on `target`. */
export function paste(target: Bitmap, source: Bitmap, at: Point): void {
  const left = Math.max(0, -at.x);
  const right = Math.min(source.width, target.width - at.x);
  for (let y = Math.max(0, -at.y); y < Math.min(source.height, target.height - at.y); y++) {
    const from = y * (source.width + 1) + 1;
    target.rows.set(source.rows.subarray(from + left, from + right), (y + at.y) * (target.width + 1) + 1 + at.x + left);
  }
}

/** Lays a canvas of the same size over a bitmap, which shows through where the canvas is transparent. */
export function overlay({ width, height, rows }: Bitmap, canvas: Canvas): void {
  const { buffer, byteOffset } = canvas.data();
  const pixels = new Int32Array(buffer, byteOffset, width * height);
  for (let y = 0; y < height; y++) overlayRow(rows, y + 1, pixels, y * width, (y + 1) * width);
}

function overlayRow(rows: Uint8Array, shift: number, pixels: Int32Array, from: number, to: number): void {
  let last = 0;
  let ink = 0;
  for (let n = from; n < to; n++) {
    const pixel = pixels[n] ?? 0;
    if (pixel === 0) continue;
    if (pixel === last) rows[n + shift] = ink;
    else if (pixel >>> 24 === 255) {
      last = pixel;
      ink = inkFor(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255);
      rows[n + shift] = ink;
    } else rows[n + shift] = blend(pixel, PIXELS[rows[n + shift] ?? 0] ?? 0);
  }
}

/** The canvas's colours are already multiplied by their opacity. */
function blend(over: number, under: number): number {
  const rest = 256 - (over >>> 24);
  return inkFor(
    (over & 255) + (((under & 255) * rest) >> 8),
    ((over >> 8) & 255) + ((((under >> 8) & 255) * rest) >> 8),
    ((over >> 16) & 255) + ((((under >> 16) & 255) * rest) >> 8),
  );
}

/** The canvas is good only until the next call. */
export function onCanvas({ width, height, rows }: Bitmap): Canvas {
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let n = y * width; n < (y + 1) * width; n++) pixels[n] = PIXELS[rows[n + y + 1] ?? 0] ?? 0;
  }
  const { canvas, pen } = easel(width, height);
  pen.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
  return canvas;
}
