import { must } from "./lists.ts";

/** Rolls a whole number from 0 to `sides - 1`. */
export type Dice = (sides: number) => number;

/** Repeatable dice for simulations and search. Live games roll `node:crypto` instead. */
export function seededDice(seed: number): Dice {
  // A Weyl sequence through a 32-bit avalanche mix: neighbouring seeds give unrelated rolls.
  let state = mix(seed);
  return (sides) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor(((mix(state) >>> 0) / 2 ** 32) * sides);
  };
}

function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

export function pick<T>(items: readonly T[], dice: Dice): T {
  return must(items[dice(items.length)], "item to pick");
}

export function shuffle<T>(items: readonly T[], dice: Dice): T[] {
  const shuffled: T[] = [];
  for (const item of items) shuffled.splice(dice(shuffled.length + 1), 0, item);
  return shuffled;
}
