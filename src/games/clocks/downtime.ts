import { must } from "../../engine/lists.ts";
import { SECOND } from "../../util/durations.ts";
import { emit } from "../events.ts";
import type { World } from "../world.ts";
import { setDeadline } from "./timers.ts";
import { afterWaking, wakingBetween } from "./waking.ts";

/** A crash is forgiven from the last heartbeat, so up to this much more than it lasted. */
export const HEARTBEAT_INTERVAL = 10 * SECOND;

/** Moves every deadline and reminder by the time for which the bot was down, so that nobody is charged for it. */
export function forgiveDowntime(world: World): void {
  const { store } = world;
  const now = world.now();
  store.transaction(() => {
    const wentDown = store.alarms.lastHeartbeat() ?? now;
    const gap = now - wentDown;
    store.alarms.beat(now);
    if (gap <= 0) return;
    const sleepers = store.matches.withQuietTimers();
    store.alarms.delay(gap);
    store.matches.delayTimers(gap);
    emit(world, { type: "downtime", length: gap });

    // A plain shift could move these deadlines into the night, so they keep their waking time instead.
    for (const match of sleepers) {
      const { startedAt, deadline, waking } = must(match.timer);
      const left = wakingBetween(wentDown, must(deadline), waking);
      match.timer = { startedAt: startedAt + gap, deadline: afterWaking(now, left, waking), waking };
      setDeadline(world, match, match.timer, store.alarms.get("warn", match.id) !== undefined);
      store.matches.save(match);
    }
  });
}
