// Each look of piece is drawn once at each scale, and from then on copied.
import { LRUCache } from "lru-cache";
import { drawAt, type Point } from "../pen.ts";
import type { Piece } from "../piece.ts";
import type { Bitmap } from "./bitmap.ts";
import { inkBetween, inkFor } from "./inks.ts";
import { newEasel } from "./sheet.ts";

/** Its corner is in pixels from the piece's origin. */
interface Stamp extends Point {
  /** Three numbers for each stretch of opaque pixels: its row, its first column and its length. */
  readonly runs: Uint16Array;
  /** The inks of all the runs, end to end. */
  readonly inks: DataView;
  /** Three numbers for each translucent pixel: its row, its column, and its opacity times 256 plus its ink. */
  readonly fringe: Uint16Array;
}

/** An opacity, out of 255, too slight to show in the palette. */
const FAINT = 10;
const MOST_BYTES = 24 * 1024 * 1024;
/** About what a stamp and its key take of the heap, in bytes. */
const OVERHEAD = 1000;

const stamps = new LRUCache<string, Stamp>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ runs, inks, fringe }) => runs.byteLength + inks.byteLength + fringe.byteLength + OVERHEAD,
});
const easel = newEasel();

/** Draws pieces at `scale` pixels to their unit, each at the nearest whole pixel. */
export function stampAll(bitmap: Bitmap, pieces: readonly Piece[], scale: number, origin: Point): void {
  const prefix = `${scale} `;
  const target = new DataView(bitmap.rows.buffer);
  for (const piece of pieces) {
    const key = piece.look && prefix + piece.look;
    let stamp = key ? stamps.get(key) : undefined;
    if (!stamp) {
      stamp = carve(piece, scale);
      if (key) stamps.set(key, stamp);
    }
    const x = Math.round(origin.x) + Math.round(piece.at.x * scale + 0.01) + stamp.x;
    const y = Math.round(origin.y) + Math.round(piece.at.y * scale + 0.01) + stamp.y;
    pressRuns(bitmap, target, stamp, x, y);
    pressFringe(bitmap, stamp, x, y);
  }
}

function carve({ bounds, draw }: Piece, scale: number): Stamp {
  const x = Math.floor(bounds.x * scale) - 1;
  const y = Math.floor(bounds.y * scale) - 1;
  const width = Math.ceil(bounds.width * scale) + 3;
  const height = Math.ceil(bounds.height * scale) + 3;
  const { pen } = easel(width, height);
  drawAt(pen, { x: -x, y: -y }, scale, () => draw(pen));
  const { buffer, byteOffset } = pen.getImageData(0, 0, width, height).data;
  return { x, y, ...inked(new Int32Array(buffer, byteOffset, width * height), width, height) };
}

function inked(colours: Int32Array, width: number, height: number): Omit<Stamp, keyof Point> {
  const runs: number[] = [];
  const fringe: number[] = [];
  const inks = new Uint8Array(width * height);
  let length = 0;
  for (let row = 0; row < height; row++) {
    let run = 0;
    for (let column = 0; column <= width; column++) {
      const colour = column < width ? (colours[row * width + column] ?? 0) : 0;
      const opacity = colour >>> 24;
      const ink = opacity > 0 ? inkFor(colour & 255, (colour >> 8) & 255, (colour >> 16) & 255) : 0;
      if (opacity > 255 - FAINT) {
        inks[length++] = ink;
        run++;
        continue;
      }
      if (run > 0) runs.push(row, column - run, run);
      if (opacity >= FAINT) fringe.push(row, column, (opacity << 8) | ink);
      run = 0;
    }
  }
  const kept = new DataView(inks.buffer.slice(0, length));
  return { runs: new Uint16Array(runs), inks: kept, fringe: new Uint16Array(fringe) };
}

/** Most runs are short, so copying them a word at a time beats a call to `set`. */
function pressRuns({ width, height }: Bitmap, target: DataView, { runs, inks }: Stamp, x: number, y: number): void {
  let next = 0;
  for (let n = 0; n < runs.length; n += 3) {
    const row = y + (runs[n] ?? 0);
    const left = x + (runs[n + 1] ?? 0);
    const length = runs[n + 2] ?? 0;
    let from = next + Math.max(0, -left);
    const end = next + Math.min(length, width - left);
    const shift = row * (width + 1) + 1 + left - next;
    next += length;
    if (row < 0 || row >= height) continue;
    for (; from + 4 <= end; from += 4) target.setInt32(from + shift, inks.getInt32(from, true), true);
    for (; from < end; from++) target.setUint8(from + shift, inks.getUint8(from));
  }
}

function pressFringe({ width, height, rows }: Bitmap, { fringe }: Stamp, x: number, y: number): void {
  for (let n = 0; n < fringe.length; n += 3) {
    const row = y + (fringe[n] ?? 0);
    const column = x + (fringe[n + 1] ?? 0);
    if (row < 0 || row >= height || column < 0 || column >= width) continue;
    const pixel = fringe[n + 2] ?? 0;
    const at = row * (width + 1) + 1 + column;
    rows[at] = inkBetween(rows[at] ?? 0, pixel & 255, pixel >> 8);
  }
}
