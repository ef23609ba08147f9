import { LRUCache } from "lru-cache";
import { HOUR } from "../../util/durations.ts";
import type { Member } from "../people/types.ts";
import { TookTooLong } from "../play/opponents.ts";
import { refused } from "../refusals.ts";

export const QUOTAS = {
  person: { atOnce: 1, anHour: 30 },
  server: { atOnce: 3, anHour: 120 },
  /** In all servers together, so that nobody waits for longer than a reply can. */
  atOnce: 30,
};

interface Use {
  running: number;
  startedAt: number[];
}

/** Limits the generating and playtesting that each person and server may ask for. A restart forgets it. */
export class Quota {
  private readonly uses = new LRUCache<string, Use>({ max: 10_000, memoMethod: () => ({ running: 0, startedAt: [] }) });
  private running = 0;

  /** A refusal is thrown at once, and not as a rejection. */
  spend<T>({ userId, guildId }: Member, now: number, work: () => Promise<T>): Promise<T> {
    const [own, shared] = [this.uses.memo(`person ${userId}`), this.uses.memo(`server ${guildId}`)];
    if (own.running >= QUOTAS.person.atOnce) throw refused({ code: "quota.running" });
    if (shared.running >= QUOTAS.server.atOnce || this.running >= QUOTAS.atOnce) throw refused({ code: "quota.busy" });
    for (const [use, { anHour }] of [[own, QUOTAS.person] as const, [shared, QUOTAS.server] as const]) {
      use.startedAt = use.startedAt.filter((at) => at > now - HOUR);
      if (use.startedAt.length >= anHour) throw refused({ code: "quota.spent", at: Math.min(...use.startedAt) + HOUR });
    }

    const count = (by: number): void => {
      for (const counter of [own, shared]) counter.running += by;
      this.running += by;
    };
    for (const use of [own, shared]) use.startedAt.push(now);
    count(1);
    return work()
      .catch((error: unknown) => Promise.reject(error instanceof TookTooLong ? refused({ code: "quota.busy" }) : error))
      .finally(() => count(-1));
  }
}
