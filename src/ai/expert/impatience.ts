import type { Valuer } from "../model/outcome.ts";
import type { State } from "../model/state.ts";

/** A game has dragged on once it has lasted this many rounds for each contract that it takes to end. */
const PATIENT_ROUNDS = 1.7;
/** Enough to buy any ordinary card's goods from the bank. */
const AMPLE_MONEY = 20;

export function roundsOverdue({ round, layout }: State): number {
  return Math.max(0, round - layout.target * PATIENT_ROUNDS);
}

/** Where goods and cards have run out, waiting can look best for ever. In a game that drags on, this wants an end. */
export function pressingOn(valuer: Valuer, now: State): Valuer {
  const overdue = roundsOverdue(now);
  if (overdue === 0) return valuer;
  return {
    value(state, seat) {
      const means = Math.min(state.held[seat] ?? 0, 1) + Math.min((state.money[seat] ?? 0) / AMPLE_MONEY, 1);
      const progress = Math.min(state.fulfilled[seat] ?? 0, state.layout.target) + 0.4 * means;
      return valuer.value(state, seat) + overdue * progress;
    },
  };
}
