import { ORIGIN } from "./geometry.ts";
import { drawAt, type Lettering, type Pen, type Point, type Rect, write } from "./pen.ts";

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

export function textPiece(text: string, at: Point, lettering: Lettering): Piece {
  const { size, align = "center", width = text.length * size * 1.1 } = lettering;
  const x = { left: 0, center: -width / 2, right: -width }[align];
  return {
    look: `text ${JSON.stringify(lettering)} ${text}`,
    at,
    bounds: { x: x - size * 0.2, y: -size * 0.8, width: width + size * 0.4, height: size * 1.6 },
    draw: (pen) => write(pen, text, ORIGIN, lettering),
  };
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
