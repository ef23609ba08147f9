import type { Valuer } from "./outcome.ts";
import { type Action, KIND, kindOf, play } from "./play.ts";
import type { State } from "./state.ts";

/** How a player leans: points added to an action's value, by its kind. */
export type Style = Readonly<Record<number, number>>;

export const STYLES: Readonly<Record<"steady" | "racer" | "builder", Style>> = {
  steady: {},
  racer: { [KIND.fulfil]: 3 },
  builder: { [KIND.factory]: 1.5, [KIND.begin]: 0.7, [KIND.extend]: 0.7 },
};

/** Values one action at a time, and counts how many positions that took. */
export class Policy {
  valued = 0;
  private readonly scratch: State;

  constructor(
    readonly valuer: Valuer,
    like: State,
  ) {
    this.scratch = like.copy();
  }

  /** For the seat to move. */
  valueOf(state: State, action: Action): number {
    this.valued++;
    play(this.scratch.copyFrom(state), action);
    return this.valuer.value(this.scratch, state.seat);
  }

  favourite(state: State, options: readonly Action[], style: Style): Action {
    let best = options[0] ?? 0;
    let highest = -Infinity;
    for (const action of options.length > 1 ? options : []) {
      const value = this.valueOf(state, action) + (style[kindOf(action)] ?? 0);
      if (value <= highest) continue;
      best = action;
      highest = value;
    }
    return best;
  }
}
