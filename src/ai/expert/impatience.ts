import type { Valuer } from "../model/outcome.ts";
import type { State } from "../model/state.ts";

/** A game has dragged on once it has lasted this many rounds for each contract that it takes to end. */
const PATIENT_ROUNDS = 1.7;
/** Money is ample once it would buy this many goods from the bank, which is enough for any ordinary card. */
const AMPLE_GOODS = 4;

export function roundsOverdue({ round, layout }: State): number {
  return Math.max(0, round - layout.rules.contractsToEnd * PATIENT_ROUNDS);
}

/** Where goods and cards have run out, waiting can look best for ever. In a game that drags on, this wants an end. */
export function pressingOn(valuer: Valuer, now: State): Valuer {
  const overdue = roundsOverdue(now);
  if (overdue === 0) return valuer;
  const { contractsToEnd, bankPrice } = now.layout.rules;
  const ampleMoney = Math.max(1, AMPLE_GOODS * bankPrice);
  return {
    value(state, seat) {
      const means = Math.min(state.held[seat] ?? 0, 1) + Math.min((state.money[seat] ?? 0) / ampleMoney, 1);
      const progress = Math.min(state.fulfilled[seat] ?? 0, contractsToEnd) + 0.4 * means;
      return valuer.value(state, seat) + overdue * progress;
    },
  };
}
