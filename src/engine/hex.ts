import type { Hex } from "./vocabulary.ts";

export const MOST_COLUMNS = 26;
export const MOST_ROWS = 30;

/** Clockwise, so that opposite edges are three apart. */
export const DIRECTIONS = ["east", "southeast", "southwest", "west", "northwest", "northeast"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Both from 0: `A1` is column 0, row 0. */
export interface Coordinates {
  readonly column: number;
  readonly row: number;
}

const LETTER_A = 65;

function columnLetter(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

export function hexAt({ column, row }: Coordinates): Hex {
  return `${columnLetter(column)}${row + 1}`;
}

export function coordinatesOf(hex: Hex): Coordinates {
  return { column: hex.charCodeAt(0) - LETTER_A, row: Number(hex.slice(1)) - 1 };
}

export function isHex(text: string): boolean {
  return /^[A-Z][1-9]\d?$/.test(text);
}

/** The six neighbours, in the order of `DIRECTIONS`. Some may lie outside the map. */
export function neighboursOf({ column, row }: Coordinates): Coordinates[] {
  const right = column + (row & 1);
  return [
    { column: column + 1, row },
    { column: right, row: row + 1 },
    { column: right - 1, row: row + 1 },
    { column: column - 1, row },
    { column: right - 1, row: row - 1 },
    { column: right, row: row - 1 },
  ];
}

export function stepsBetween(a: Coordinates, b: Coordinates): number {
  const down = b.row - a.row;
  const along = b.column - (b.row >> 1) - (a.column - (a.row >> 1));
  return (Math.abs(along) + Math.abs(down) + Math.abs(along + down)) / 2;
}
