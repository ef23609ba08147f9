import { DAY, HOUR, MINUTE } from "../table.ts";

export const CLOCKS = [HOUR, 2 * DAY, 14 * DAY, null];
export const SPANS = [MINUTE, HOUR, 13 * HOUR, 2 * DAY, 4 * DAY, 9 * DAY, 31 * DAY];

export const at = (items, n) => items[n % items.length];

export function onGame(act) {
  return (run, a, b, c) => {
    const game = at(run.openGames(), a);
    return game && act(run, game, b, c);
  };
}
