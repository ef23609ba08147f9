import type { Valuer } from "./outcome.ts";
import { type Action, KIND, kindOf, play } from "./play.ts";
import type { State } from "./state.ts";

/** How a player leans: points added to an action's value, by its kind. */
export type Style = readonly number[];

function leaning(to: Partial<Record<keyof typeof KIND, number>>): Style {
  const style = Object.values(KIND).map(() => 0);
  for (const [name, kind] of Object.entries(KIND)) style[kind] = new Map(Object.entries(to)).get(name) ?? 0;
  return style;
}

export const STYLES = {
  steady: leaning({}),
  racer: leaning({ fulfil: 3 }),
  builder: leaning({ factory: 1.5, begin: 0.7, extend: 0.7 }),
} as const;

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
