import { MINUTE, SECOND } from "../../util/durations.ts";
import { emit } from "../events.ts";
import type { World } from "../world.ts";
import { creditSome } from "./credits.ts";
import type { Scope } from "./types.ts";

/** A crash is forgiven from the last heartbeat, so up to this much more than it lasted. */
export const HEARTBEAT_INTERVAL = 10 * SECOND;

/** Moves every deadline and reminder by the time for which the bot was down, so that nobody is charged for it. */
export function forgiveDowntime(world: World): void {
  const { store, log } = world;
  const now = world.now();
  store.transaction(() => {
    const since = store.alarms.lastHeartbeat() ?? now;
    store.alarms.beat(now);
    if (since > now + MINUTE)
      log.warn({ by: since - now }, "the system clock went back, and deadlines were moved with it");
    if (since > now) {
      store.alarms.catchUp(now);
      store.outbox.advance(since - now);
      store.holidays.putBack(now, since - now);
    }
    giveBack(world, null, since, store.installation.noteRestore());
  });
}

/** Discord cannot reach a server. Its clocks stand still until `endOutage`. */
export function serverUnavailable({ store, now }: World, guildId: string): void {
  store.outages.begin(guildId, now());
}

export function endOutage(world: World, guildId: string): void {
  const since = world.store.outages.end(guildId);
  if (since !== undefined) giveBack(world, guildId, since);
}

/** Leaves every clock with the time that it had at `since`. Games get theirs a few at a time, the first at once. */
function giveBack(world: World, scope: Scope, since: number, restored = false): void {
  const { alarms, credits } = world.store;
  const until = world.now();
  const length = until - since;
  if (length === 0 && !restored) return;
  alarms.delay(scope, length);
  emit(world, { type: "downtime", scope, length });
  credits.grant(scope, { since, until, restored });
  creditSome(world);
}
