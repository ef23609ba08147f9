// A picture of the map is kept in squares, so that a change redraws and copies only a few of them.
import { range } from "../../../../engine/lists.ts";
import type { Rect } from "../../../../render/pen.ts";

/** In pixels. */
const SIDE = 384;
/** Squares overlap, or a hairline would show between them while they are scaled. */
const LAP = 2;
export const SQUARE_SIZE = SIDE + LAP;

export interface Square {
  readonly column: number;
  readonly row: number;
}

export function nameOf({ column, row }: Square): string {
  return `${column},${row}`;
}

/** In pixels from the map's origin. */
export function boxOf({ column, row }: Square): Rect {
  return { x: column * SIDE, y: row * SIDE, width: SQUARE_SIZE, height: SQUARE_SIZE };
}

/** The squares that cover a window on the map, row by row. */
export function squaresOver({ x, y, width, height }: Rect, scale: number): Square[] {
  const span = (start: number, length: number): number[] => {
    const first = Math.floor((start * scale) / SIDE);
    return range(Math.ceil(((start + length) * scale) / SIDE) - first).map((n) => first + n);
  };
  return span(y, height).flatMap((row) => span(x, width).map((column) => ({ column, row })));
}
