import type { Seat } from "../../engine/vocabulary.ts";
import type { State } from "./state.ts";

/** A win is worth this many points more than its margin, and a loss as many less. */
const STAKE = 6;

/** How good a position is for a seat, in points, going only by what that seat can see. */
export interface Valuer {
  value(state: State, seat: Seat): number;
}

/** A seat's points above a mark halfway between its best rival and its average one. */
export function leadOf(state: State, seat: Seat): number {
  const { seats } = state.layout;
  let own = 0;
  let best = -Infinity;
  let total = 0;
  for (let each = 0; each < seats; each++) {
    const points = state.over
      ? state.score(each)
      : (state.points[each] ?? 0) + (state.money[each] ?? 0) / state.layout.rules.moneyPerPoint;
    if (each === seat) own = points;
    else {
      best = Math.max(best, points);
      total += points;
    }
  }
  return own - (best + total / (seats - 1)) / 2;
}

/** 1 for a win, a fraction for a shared one, otherwise 0. */
export function winShareOf(state: State, seat: Seat): number {
  let sharing = 0;
  for (let each = 0; each < state.layout.seats; each++) {
    const ahead = state.score(each) - state.score(seat) || (state.fulfilled[each] ?? 0) - (state.fulfilled[seat] ?? 0);
    if (ahead > 0) return 0;
    if (ahead === 0) sharing++;
  }
  return 1 / sharing;
}

/** What a finished game is worth to a seat. Counting the margin keeps play sensible once the result is settled. */
export function resultOf(state: State, seat: Seat): number {
  return leadOf(state, seat) + STAKE * (2 * winShareOf(state, seat) - 1);
}

/** How many more contracts, or rounds before a cut-off, bring on the last round. */
export function toGoIn({ layout: { seats, rules, cutOff }, fulfilled, round }: State): number {
  let toGo = cutOff - round;
  for (let seat = 0; seat < seats; seat++) toGo = Math.min(toGo, rules.contractsToEnd - (fulfilled[seat] ?? 0));
  return Math.max(0, toGo);
}
