import { boardOf, cellAt } from "../../../engine/board.ts";
import { hexAt } from "../../../engine/hex.ts";
import type { GameMap, Hex } from "../../../engine/vocabulary.ts";

const ARROWS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key takes the cursor, or undefined for any other key. The arrows follow rows and columns. */
export function hexAfterKey(map: GameMap, hex: Hex, key: string): Hex | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const board = boardOf(map);
  const { column, row } = cellAt(board, hex);
  return board.at.get(hexAt({ column: column + arrow[0], row: row + arrow[1] }))?.hex ?? hex;
}
