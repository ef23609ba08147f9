// Terrain is drawn once, in square patches, and kept for every game on the same map.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { GameMap } from "../../engine/vocabulary.ts";
import { GROUND } from "../palette.ts";
import { type Rect, through } from "../pen.ts";
import { drawTerrain } from "../terrain.ts";
import { type Bitmap, bitmapOf, paste } from "./bitmap.ts";
import { newEasel } from "./sheet.ts";

const PATCH = 384;
const MOST_BYTES = 64 * 1024 * 1024;

const patches = new LRUCache<string, Bitmap>({ maxSize: MOST_BYTES, sizeCalculation: ({ rows }) => rows.length });
const easel = newEasel();

export interface Backdrop {
  readonly map: GameMap;
  /** Its corner must fall on a whole pixel. */
  readonly window: Rect;
  /** Pixels to each map unit. */
  readonly scale: number;
  readonly coordinateSize: number;
}

/** Covers a bitmap with terrain, from `top` pixels down to its foot. What lies above `top` may be covered too. */
export function layTerrain(bitmap: Bitmap, backdrop: Backdrop, top = 0): void {
  const { map, window, scale, coordinateSize } = backdrop;
  const looks = JSON.stringify([map.terrain, map.rivers, Object.keys(map.cities), scale, coordinateSize]);
  const layer = createHash("sha1").update(looks).digest("base64");
  const x = Math.round(window.x * scale);
  const y = Math.round(window.y * scale);
  for (let row = Math.floor(y / PATCH); row * PATCH < y + window.height * scale; row++) {
    for (let column = Math.floor(x / PATCH); column * PATCH < x + bitmap.width; column++) {
      const key = `${layer} ${column} ${row}`;
      let patch = patches.get(key);
      if (!patch) {
        patch = drawPatch(backdrop, column, row);
        patches.set(key, patch);
      }
      paste(bitmap, patch, { x: column * PATCH - x, y: row * PATCH - y + top });
    }
  }
}

function drawPatch({ map, scale, coordinateSize }: Backdrop, column: number, row: number): Bitmap {
  const side = PATCH / scale;
  const window = { x: column * side, y: row * side, width: side, height: side };
  const { canvas, pen } = easel(PATCH, PATCH, GROUND.sea);
  through(pen, window, scale, () => drawTerrain(pen, map, window, coordinateSize));
  return bitmapOf(canvas);
}
