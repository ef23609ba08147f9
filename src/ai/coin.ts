import { boardOf } from "../engine/board.ts";
import type { Position } from "../engine/game.ts";
import { type Coordinates, MOST_COLUMNS, MOST_ROWS, stepsBetween } from "../engine/hex.ts";
import { maxBy } from "../engine/lists.ts";

/** Settles the Automa's ties during one action, and remembers whether it had to. */
export class Coin {
  used = false;
  private readonly corner: Coordinates;

  constructor({ map, automa }: Position) {
    const { columns, rows } = boardOf(map);
    const corner = automa?.coin ?? 0;
    this.corner = { column: corner === 1 || corner === 2 ? columns - 1 : 0, row: corner >= 2 ? rows - 1 : 0 };
  }

  /** Lower for the hex fewer steps from the coin, then by row, then by column. */
  rank(spot: Coordinates): number {
    return (stepsBetween(this.corner, spot) * MOST_ROWS + spot.row) * MOST_COLUMNS + spot.column;
  }

  settle<T>(tied: readonly T[], spotOf: (item: T) => Coordinates): T | undefined {
    if (tied.length > 1) this.used = true;
    return maxBy(tied, (item) => -this.rank(spotOf(item)));
  }
}

/** All the items that share the lowest value. */
export function lowest<T>(items: readonly T[], value: (item: T) => number): T[] {
  const least = Math.min(...items.map(value));
  return items.filter((item) => value(item) === least);
}
