import { assembleReview, reviewTasks } from "../../ai/review.ts";
import { must } from "../../engine/lists.ts";
import { MINUTE } from "../../util/durations.ts";
import { wholeRecord } from "../looking/record.ts";
import { TookTooLong } from "../play/opponents.ts";
import type { World } from "../world.ts";
import type { StoredReview } from "./types.ts";

const MOST_STARVED = 10;

/** Works through the reviews that have been asked for, one task at a time. Each is saved, so a restart carries on. */
export class Reviewer {
  private working: Promise<void> | undefined;
  private lastServer = "";
  private restUntil = 0;
  /** How many tasks in a row have run out of time. */
  private starved = 0;
  private stopping = false;

  constructor(
    private readonly world: World,
    private readonly onFree: () => void,
  ) {}

  get work(): Promise<void>[] {
    return this.working ? [this.working] : [];
  }

  poll(): void {
    const { store, log, now } = this.world;
    const next =
      this.working || this.stopping || now() < this.restUntil ? undefined : store.reviews.next(this.lastServer);
    if (!next) return;
    this.lastServer = next.guildId;
    this.working = this.review(next)
      .catch((error: unknown) => {
        if (this.stopping) return;
        // Reviews run last of all, so a busy machine can starve one. It goes on from its last task.
        if (error instanceof TookTooLong && ++this.starved <= MOST_STARVED) return;
        log.error({ err: error, matchId: next.matchId }, "a review failed");
        this.save({ ...next, status: "failed", parts: [] });
      })
      .catch(() => {
        this.restUntil = now() + MINUTE;
      })
      .finally(() => {
        this.working = undefined;
        this.onFree();
      });
  }

  stop(): void {
    this.stopping = true;
  }

  private async review(stored: StoredReview): Promise<void> {
    const { world } = this;
    const record = wholeRecord(world, must(world.store.matches.get(stored.matchId), "game"));
    const tasks = reviewTasks(record);
    const parts = [...stored.parts];
    for (const task of tasks.slice(parts.length)) {
      parts.push(await world.review(task));
      this.starved = 0;
      const progress = Math.floor((100 * parts.length) / tasks.length);
      if (!this.save({ ...stored, parts, progress }) || this.stopping) return;
    }
    this.save({ ...stored, status: "ready", progress: 100, parts: [], review: assembleReview(record, parts) });
  }

  /** False if its game has been erased meanwhile. */
  private save(review: StoredReview): boolean {
    const { store } = this.world;
    return store.transaction(() => {
      const wanted = store.reviews.get(review.matchId) !== undefined;
      if (wanted) store.reviews.save(review);
      return wanted;
    });
  }
}
