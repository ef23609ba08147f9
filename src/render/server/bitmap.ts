import { type Canvas, ImageData } from "@napi-rs/canvas";
import type { Point } from "../pen.ts";
import { inkFor, PIXELS } from "./inks.ts";
import { newEasel } from "./sheet.ts";

/** A picture at one byte a pixel, each an index into `INKS`. As in a PNG, a zero byte leads each row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rows: Uint8Array;
}

const easel = newEasel();
let scratch = new Uint8Array();

export function newBitmap(width: number, height: number): Bitmap {
  return { width, height, rows: new Uint8Array((width + 1) * height) };
}

/** Like `newBitmap`, but good only until the next call. A fresh megabyte for each picture keeps the collector busy. */
export function scratchBitmap(width: number, height: number): Bitmap {
  const size = (width + 1) * height;
  if (scratch.length < size) scratch = new Uint8Array(size);
  return { width, height, rows: scratch.subarray(0, size).fill(0) };
}

export function copyOf(bitmap: Bitmap): Bitmap {
  return { ...bitmap, rows: bitmap.rows.slice() };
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

/** Fills rows with the first ink, which is `COVER`. */
export function blank({ width, rows }: Bitmap, top: number, bottom: number): void {
  rows.fill(0, top * (width + 1), bottom * (width + 1));
}

/** The canvas must be opaque. */
export function bitmapOf(canvas: Canvas): Bitmap {
  const { width, height } = canvas;
  const { buffer, byteOffset } = canvas.data();
  const pixels = new Int32Array(buffer, byteOffset, width * height);
  const bitmap = newBitmap(width, height);
  for (let y = 0; y < height; y++) inkRow(bitmap.rows, y * (width + 1) + 1, pixels, y * width, width);
  return bitmap;
}

function inkRow(rows: Uint8Array, to: number, pixels: Int32Array, from: number, length: number): void {
  let last = 0;
  let ink = 0;
  for (let n = 0; n < length; n++) {
    const pixel = pixels[from + n] ?? 0;
    if (pixel !== last) {
      last = pixel;
      ink = inkFor(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255);
    }
    rows[to + n] = ink;
  }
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
