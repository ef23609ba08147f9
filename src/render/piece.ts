import { drawAt, type Pen, type Point, type Rect } from "./pen.ts";

/** One thing on the board. Many look alike, so a renderer may draw each look once and copy it. */
export interface Piece {
  /** Pieces with the same look are the same drawing. One that is unlikely to recur has none. */
  readonly look?: string;
  readonly at: Point;
  /** Holds all of the drawing, measured from `at`. */
  readonly bounds: Rect;
  /** Draws with `at` as the origin. */
  readonly draw: (pen: Pen) => void;
}

/** Bounds that reach this far from the origin. */
export function reaching(across: number, down = across): Rect {
  return { x: -across, y: -down, width: across * 2, height: down * 2 };
}

export function drawEach(pen: Pen, pieces: readonly Piece[]): void {
  for (const { at, draw } of pieces) {
    drawAt(pen, at, 1, () => {
      pen.lineJoin = "round";
      pen.lineCap = "round";
      draw(pen);
    });
  }
}
