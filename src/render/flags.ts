import type { Hex } from "../engine/vocabulary.ts";
import { centreOf, ORIGIN, traceHexes } from "./geometry.ts";
import { CITY_PAINT, INK, STAMP, WHITE } from "./palette.ts";
import { disc, stroke, write } from "./pen.ts";
import { type Piece, reaching } from "./piece.ts";

const FAULT = { sign: "×", fill: STAMP, text: WHITE };
const WARNING = { sign: "!", fill: CITY_PAINT.orange.fill, text: INK };

/** Marks on the hexes of a map that have a mistake, or else a warning. */
export function flagPieces(faults: readonly Hex[], warnings: readonly Hex[]): Piece[] {
  const flags = new Map([
    ...warnings.map((hex) => [hex, WARNING] as const),
    ...faults.map((hex) => [hex, FAULT] as const),
  ]);
  return [...flags].map(([hex, { sign, fill, text }]) => ({
    look: `flag ${sign}`,
    at: centreOf(hex),
    bounds: reaching(130),
    draw(pen) {
      traceHexes(pen, [ORIGIN], 112);
      stroke(pen, WHITE, 26);
      stroke(pen, fill, 16);
      const corner = { x: 76, y: -76 };
      disc(pen, corner, 44, WHITE);
      disc(pen, corner, 38, fill);
      write(pen, sign, corner, { size: 58, colour: text, weight: "heavy" });
    },
  }));
}
