import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { isInAudience, type Session, type Viewer } from "../../games/index.ts";
import type { Watched } from "../../services.ts";
import { DAY, MINUTE } from "../../util/durations.ts";
import type { WebContext } from "./context.ts";
import { MOST_BOARDS } from "./limits.ts";

/** A watcher keeps a board for no longer than this after they were last known to see its channel. */
const LIFETIME = DAY;
/** Asking at half time leaves the other half to ride out an outage. */
const ASK_AFTER = LIFETIME / 2;
const ASK_AGAIN_AFTER_NO = MINUTE;

/** Knows who can see the channel of a game or a competition that they take no part in. It is kept in memory, and asked for anew. */
export class Sight {
  private readonly known = new LRUCache<string, { sees: boolean; at: number }>({ max: 4 * MOST_BOARDS });
  /** So that posts are not held up. */
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly context: WebContext) {}

  /** Good for this one alone. */
  viewerOf({ guildId, userId }: Session, watched: Watched): Viewer & { readonly userId: string } {
    const sees = (): boolean => {
      const known = this.known.get(keyOf(userId, watched));
      return known?.sees === true && this.context.now() < known.at + LIFETIME;
    };
    return { guildId, userId, sees };
  }

  /** As when they were given a link to it. */
  noteSeen({ userId }: Session, watched: Watched, at: number): void {
    const key = keyOf(userId, watched);
    if (at > (this.known.get(key)?.at ?? -Infinity)) this.known.set(key, { sees: true, at });
  }

  /** Whether there is no recent answer. */
  isDue({ userId }: Session, watched: Watched): boolean {
    const known = this.known.get(keyOf(userId, watched));
    return !known || this.context.now() >= known.at + (known.sees ? ASK_AFTER : ASK_AGAIN_AFTER_NO);
  }

  /** Asks the chat platform, if that is due and could matter. With no answer, what is known stays as it is. */
  async refresh(session: Session, watched: Watched): Promise<void> {
    const { services, canSee, now, log } = this.context;
    const { guildId, userId } = session;
    const audience = this.isDue(session, watched) ? services.audienceFor(watched) : undefined;
    if (!audience) return;
    const { place } = audience;
    // A player needs no answer, and keeps their board for a while after they stop playing.
    if (isInAudience(audience, { guildId, userId, sees: () => false })) return this.noteSeen(session, watched, now());
    const ask = async (): Promise<void> => {
      if (!this.isDue(session, watched)) return;
      const sees = place !== null && audience.guildId === guildId && (await canSee(guildId, userId, place));
      this.known.set(keyOf(userId, watched), { sees, at: now() });
    };
    await this.oneAtATime(ask).catch((error: unknown) =>
      log.warn({ err: error, guildId }, "could not check a watcher"),
    );
  }
}

function keyOf(userId: string, watched: Watched): string {
  return `${userId} ${JSON.stringify(watched)}`;
}
