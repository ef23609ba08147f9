import type { Services } from "../../services.ts";
import { MINUTE } from "../../util/durations.ts";

/** Under the quarter of an hour for which Discord lets a reply be edited. */
const LONGEST_WAIT = 14 * MINUTE;

interface Wait {
  readonly gameId: number;
  readonly check: () => void;
  readonly end: (happened: boolean) => void;
}

/** Lets a private screen wait for something to happen in a game. */
export class GameWatcher {
  private readonly waits = new Set<Wait>();
  private stopped = false;

  constructor(onChange: Services["onChange"]) {
    onChange((gameIds) => {
      for (const { gameId, check } of this.waits) if (gameIds.includes(gameId)) queueMicrotask(check);
    });
  }

  /** Tries `test` now and after each change. False if it throws, the wait is too long, or the bot stops. */
  until(gameId: number, test: () => boolean): Promise<boolean> {
    if (this.stopped) return Promise.resolve(false);
    return new Promise((resolve) => {
      const timer = setTimeout(() => end(false), LONGEST_WAIT);
      const end = (happened: boolean): void => {
        clearTimeout(timer);
        this.waits.delete(wait);
        resolve(happened);
      };
      const check = (): void => {
        try {
          if (test()) end(true);
        } catch {
          end(false);
        }
      };
      const wait = { gameId, check, end };
      this.waits.add(wait);
      check();
    });
  }

  stop(): void {
    this.stopped = true;
    for (const { end } of this.waits) end(false);
  }
}
