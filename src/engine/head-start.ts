import { must } from "./lists.ts";

/** By the number of seats. `npm run bench -- fair-start fit` finds them by self-play. */
const HEAD_STARTS: Readonly<Record<number, readonly number[]>> = {
  2: [0, 2],
  3: [0, 1, 3],
  4: [0, 1, 3, 4],
  5: [0, 2, 3, 4, 5],
};

/** The fair start: the points that each seat has from the beginning, in turn order. */
export function headStartFor(seats: number): number[] {
  return [...must(HEAD_STARTS[seats], "head start")];
}
