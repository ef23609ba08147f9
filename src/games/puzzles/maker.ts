import { addDays, dateOf } from "../../util/dates.ts";
import { MINUTE } from "../../util/durations.ts";
import type { World } from "../world.ts";

/** After the start, which has other work, and after a failure. */
const REST = 2 * MINUTE;

/** Makes and stores a day's puzzle, unless that has been done. */
export async function makePuzzle(world: World, date: string): Promise<void> {
  const { store } = world;
  if (store.puzzles.has(date)) return;
  const puzzle = await world.puzzle(date);
  store.transaction(() => store.puzzles.keep(puzzle));
}

/** Has today's puzzle and tomorrow's ready before anyone asks. */
export class PuzzleMaker {
  private working: Promise<void> | undefined;
  private restUntil: number;
  private readyOn = "";

  constructor(private readonly world: World) {
    this.restUntil = world.now() + REST;
  }

  /** A shutdown does not wait for it. */
  get work(): Promise<void>[] {
    return this.working && this.restUntil !== Infinity ? [this.working] : [];
  }

  poll(): void {
    const { store, log, now } = this.world;
    const today = dateOf(now());
    if (this.working || this.readyOn === today || now() < this.restUntil) return;
    const date = [today, addDays(today, 1)].find((it) => !store.puzzles.has(it));
    if (!date) {
      this.readyOn = today;
      return;
    }
    this.working = makePuzzle(this.world, date)
      .catch((error: unknown) => {
        if (this.restUntil === Infinity) return;
        log.warn({ err: error, date }, "a puzzle was not made, and will be tried again");
        this.restUntil = now() + REST;
      })
      .finally(() => {
        this.working = undefined;
      });
  }

  stop(): void {
    this.restUntil = Infinity;
  }
}
