import { LRUCache } from "lru-cache";
import { type Intent, MOVES } from "../controls.ts";

const ACCIDENT_WITHIN = 500;

/** The taps that make or take back a move, or end something for good. */
const COMMITTING: ReadonlySet<Intent> = new Set([
  ...MOVES,
  "resign",
  "attempt",
  "save",
  "unplan",
  "queue",
  "end-league",
  "cancel",
  "cancel-lobby",
  "withdraw",
  "cancel-tournament",
  "remove-map",
  "erase",
]);

/** Tells a finger's bounce from a decision, by when Discord says that each tap was made. */
export class DoubleTaps {
  private readonly last = new LRUCache<string, { readonly at: number; readonly committed: boolean }>({ max: 10_000 });

  /**
   * A quick second tap must not commit, whatever has been drawn under the finger by then. Nor may one that follows
   * a move do anything else, as that would take the move's report off the screen.
   */
  isAccident(userId: string, intent: Intent, at: number): boolean {
    const last = this.last.get(userId);
    const commits = COMMITTING.has(intent);
    if (last && Math.abs(at - last.at) < ACCIDENT_WITHIN && (commits || last.committed)) return true;
    // Only a tap that is taken counts, or someone who keeps tapping would be ignored for ever.
    this.last.set(userId, { at, committed: commits });
    return false;
  }
}
