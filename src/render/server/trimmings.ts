// The printer's trimmings that pictures share.
import { range } from "../../engine/lists.ts";
import { grown } from "../geometry.ts";
import { COVER, GOLD, INK, MUTED, PAPER } from "../palette.ts";
import { fillRect, type Pen, type Rect, stroke } from "../pen.ts";
import { drawEach, type Piece, textPiece } from "../piece.ts";
import { platform } from "../platform.ts";
import { newSheet, type Sheet } from "./sheet.ts";

const NEATLINE = 14;
const DEGREE = 70;

export function titlePieces(title: string, subtitle: string, width: number, colour = PAPER): Piece[] {
  return [
    textPiece(title, { x: 36, y: 56 }, { size: 66, colour, weight: "display", align: "left", width }),
    textPiece(subtitle, { x: 38, y: 116 }, { size: 30, colour: MUTED, weight: "medium", align: "left", width }),
  ];
}

/** A page in its binding, under a title. The page begins 150 down. */
export function boundSheet(width: number, height: number, title: string, subtitle: string): Sheet {
  const sheet = newSheet(width, height, COVER);
  const heading = titlePieces(title, subtitle, width - 72, GOLD);
  drawEach(sheet.pen, subtitle ? heading : heading.map((piece) => ({ ...piece, at: { ...piece.at, y: 78 } })));
  const page = { x: 16, y: 150, width: width - 32, height: height - 166 };
  fillRect(sheet.pen, page, PAPER, 6);
  drawDoubleRule(sheet.pen, grown(page, -10), INK);
  return sheet;
}

export function drawDoubleRule(pen: Pen, box: Rect, colour: string): void {
  for (const [inset, line] of [
    [0, 3],
    [6, 1],
  ] as const) {
    const { x, y, width, height } = grown(box, -inset);
    pen.beginPath();
    pen.roundRect(x, y, width, height, 0);
    stroke(pen, colour, line);
  }
}

/** A card whose corners are punched out. */
export function drawTicket(pen: Pen, { x, y, width, height }: Rect, colour: string, punch = 14): void {
  const corner = (across: number, down: number): string => `a${punch} ${punch} 0 0 0 ${across * punch} ${down * punch}`;
  const [right, foot] = [x + width, y + height];
  const sides = [`H${right - punch}`, `V${foot - punch}`, `H${x + punch}`, `V${y + punch}`];
  const corners = [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)];
  pen.fillStyle = colour;
  pen.fill(platform().shape(`M${x + punch} ${y}${sides.map((side, n) => side + corners[n]).join("")}Z`));
}

/** The chequered border of an atlas's plate, inside a box of pixels. */
export function neatlinePieces({ x, y, width, height }: Rect): Piece[] {
  const side = (length: number, upright: boolean): Omit<Piece, "at"> => {
    const box = (start: number, long: number, inset: number): Rect =>
      upright
        ? { x: inset, y: start, width: NEATLINE - 2 * inset, height: long }
        : { x: start, y: inset, width: long, height: NEATLINE - 2 * inset };
    const steps = Math.round(length / DEGREE / 2) * 2 + 1;
    const step = (length - 2 * NEATLINE) / steps;
    const draw = (pen: Pen): void => {
      fillRect(pen, box(0, length, 0), INK);
      fillRect(pen, box(2, length - 4, 2), PAPER);
      for (const end of [4, length - NEATLINE + 4]) fillRect(pen, box(end, NEATLINE - 8, 4), INK);
      for (const n of range(steps).filter((it) => it % 2 === 1)) {
        fillRect(pen, box(Math.round(NEATLINE + n * step), Math.round(step), 4), INK);
      }
    };
    return { look: `neatline ${length} ${upright}`, bounds: box(0, length, 0), draw };
  };
  return [
    ...[x, x + width - NEATLINE].map((left) => ({ ...side(height, true), at: { x: left, y } })),
    ...[y, y + height - NEATLINE].map((top) => ({ ...side(width, false), at: { x, y: top } })),
  ];
}
