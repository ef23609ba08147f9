// Each look of piece is drawn once at each scale, and from then on copied.
import { LRUCache } from "lru-cache";
import { drawAt, type Point, type Rect } from "../pen.ts";
import type { Piece } from "../piece.ts";
import type { Bitmap } from "./bitmap.ts";
import { inkBetween, inkFor } from "./inks.ts";
import { newEasel } from "./sheet.ts";

/** The box is in pixels from the piece's origin. */
interface Stamp extends Rect {
  /** Opacity in the high byte, and an ink in the low. */
  readonly pixels: Uint16Array;
  /** For each row, where its visible pixels begin and end. */
  readonly spans: Uint16Array;
}

const OPAQUE = 0xff00;
const MOST_BYTES = 24 * 1024 * 1024;

const stamps = new LRUCache<string, Stamp>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ pixels, spans }) => pixels.byteLength + spans.byteLength + 500,
});
const easel = newEasel();

/** Draws pieces at `scale` pixels to their unit, each at the nearest whole pixel. */
export function stampAll(bitmap: Bitmap, pieces: readonly Piece[], scale: number, origin: Point): void {
  const prefix = `${scale} `;
  for (const piece of pieces) {
    const key = piece.look && prefix + piece.look;
    let stamp = key ? stamps.get(key) : undefined;
    if (!stamp) {
      stamp = carve(piece, scale);
      if (key) stamps.set(key, stamp);
    }
    const x = Math.round(origin.x) + Math.round(piece.at.x * scale + 0.01) + stamp.x;
    const y = Math.round(origin.y) + Math.round(piece.at.y * scale + 0.01) + stamp.y;
    press(bitmap, stamp, x, y);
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
  return { x, y, width, height, ...inked(new Int32Array(buffer, byteOffset, width * height), width, height) };
}

/** Keeps of each row only what lies between its first and last visible pixel. */
function inked(colours: Int32Array, width: number, height: number): Pick<Stamp, "pixels" | "spans"> {
  const pixels = new Uint16Array(width * height);
  const spans = new Uint16Array(height * 2);
  let length = 0;
  for (let row = 0; row < height; row++) {
    const start = row * width;
    let from = 0;
    let to = width;
    while (from < to && colours[start + from] === 0) from++;
    while (from < to && colours[start + to - 1] === 0) to--;
    spans[row * 2] = from;
    spans[row * 2 + 1] = to;
    for (let n = start + from; n < start + to; n++) {
      const colour = colours[n] ?? 0;
      pixels[length++] = ((colour >>> 24) << 8) | inkFor(colour & 255, (colour >> 8) & 255, (colour >> 16) & 255);
    }
  }
  return { pixels: pixels.slice(0, length), spans };
}

function press({ width, height, rows }: Bitmap, stamp: Stamp, x: number, y: number): void {
  const { pixels, spans } = stamp;
  let start = 0;
  for (let row = 0; row < stamp.height && y + row < height; row++) {
    const from = spans[row * 2] ?? 0;
    const to = spans[row * 2 + 1] ?? 0;
    const source = start - from;
    start += to - from;
    if (y + row < 0) continue;
    const target = (y + row) * (width + 1) + 1 + x;
    const end = Math.min(to, width - x);
    for (let n = Math.max(from, -x); n < end; n++) {
      const pixel = pixels[source + n] ?? 0;
      if (pixel >= OPAQUE) rows[target + n] = pixel;
      else if (pixel > 255) rows[target + n] = inkBetween(rows[target + n] ?? 0, pixel & 255, pixel >> 8);
    }
  }
}
