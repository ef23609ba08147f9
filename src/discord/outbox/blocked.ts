import { LRUCache } from "lru-cache";
import type { Store } from "../../store/store.ts";
import type { Phrase } from "../../text/phrase.ts";
import { say } from "../../text/phrase.ts";
import { MINUTE } from "../../util/durations.ts";
import { missingFrom, NEEDED_FOR_TABLES, neededToPlay, wordPermissions } from "../permissions.ts";
import type { Request } from "../request.ts";

/** Posts that Discord refused for want of a permission. */
export class BlockedPosts {
  private readonly hurried = new LRUCache<string, number>({ max: 1000 });

  constructor(private readonly store: Store) {}

  /** One is tried again at the channel's next interaction, and the cause is named. */
  retry({ now, log, channelId, permissions, inThread, hidden }: Request): Phrase | undefined {
    const message = this.store.outbox.blockedIn(channelId);
    if (!message) return undefined;
    const missing = missingFrom(
      permissions,
      message.notice.kind === "table" || message.notice.kind === "thread" ? NEEDED_FOR_TABLES : neededToPlay(inThread),
    );
    const mended = missing.every((permission) => permission === "AttachFiles");
    const repeat = now() - (this.hurried.get(channelId) ?? -Infinity) < MINUTE;
    if (mended && !repeat) {
      this.hurried.set(channelId, now());
      try {
        this.store.transaction(() => this.store.outbox.hurry(message));
      } catch (error) {
        log.error({ err: error }, "a blocked post could not be retried");
      }
    }
    if (mended) return repeat ? say(hidden ? "thread.mention-me" : "permission.still-blocked") : undefined;
    return say("permission.blocked", { permissions: wordPermissions(missing) });
  }
}
