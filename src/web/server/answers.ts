import type { Answer, GameRefusal } from "../../games/index.ts";

/** The door has said no. */
export class TurnedDown extends Error {
  constructor(readonly refusal: GameRefusal) {
    super(refusal.code);
  }
}

export function granted<T>(answer: Answer<T, GameRefusal>): T {
  if (!answer.ok) throw new TurnedDown(answer.refusal);
  return answer.value;
}
