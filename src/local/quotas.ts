import { DAY, MINUTE, SECOND } from "../util/durations.ts";
import { ApiError } from "./model.ts";

// Discord publishes few of these figures. They are guesses, made so that the bot meets each kind of answer.
const QUOTAS = {
  /** For each channel, of messages more than an hour old. */
  oldEdits: { most: 20, window: 10 * MINUTE, status: 429, code: 30046 },
  /** For each server. */
  threads: { most: 50, window: 5 * MINUTE, status: 429, code: 0 },
  directMessages: { most: 30, window: MINUTE, status: 400, code: 40003 },
  /** For each scope. */
  newCommands: { most: 200, window: DAY, status: 429, code: 30034 },
} as const;

/** The limits that last minutes or more. They go by the stand-in's clock, which a test can move. */
export class Quotas {
  private readonly spent = new Map<string, { readonly opened: number; used: number }>();

  constructor(private readonly now: () => number) {}

  spend(name: keyof typeof QUOTAS, scope = "", amount = 1): void {
    const { most, window, status, code } = QUOTAS[name];
    const now = this.now();
    const old = this.spent.get(name + scope);
    const current = old && now >= old.opened && now - old.opened < window ? old : { opened: now, used: 0 };
    if (current.used + amount > most)
      throw new ApiError(status, code, "Slow down", (current.opened + window - now) / SECOND);
    current.used += amount;
    this.spent.set(name + scope, current);
  }
}
