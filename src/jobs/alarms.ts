import type { World } from "../games/index.ts";
import { creditSome } from "../games/index.ts";
import { ALARM_HANDLERS } from "../services.ts";
import { MINUTE } from "../util/durations.ts";

const BATCH = 8;
/** In milliseconds. Past it the rest of a batch waits, so that a backlog never holds up an interaction. */
const TIME_SLICE = 10;
const RETRY_AFTER = 5 * MINUTE;

/** Handles some of the alarms that are due, each in its own transaction, so that one broken game harms no other. */
export function ringAlarms(world: World): number {
  const { store, log } = world;
  const credited = creditSome(world);
  if (credited > 0) return credited;
  const due = store.alarms.due(world.now(), BATCH);
  const began = performance.now();
  for (const alarm of due) {
    const { kind, subject, count, dueAt } = alarm;
    try {
      store.transaction(() => {
        // An earlier alarm of this batch may have cleared or moved it.
        if (kind === "think" || store.alarms.get(kind, subject)?.dueAt !== dueAt) return;
        store.alarms.clear(subject, kind);
        ALARM_HANDLERS[kind](world, alarm);
      });
    } catch (error) {
      log.error({ err: error, kind, subject }, "an alarm failed and will ring again");
      store.alarms.set(kind, subject, world.now() + RETRY_AFTER, count);
    }
    if (performance.now() - began > TIME_SLICE) break;
  }
  return due.length;
}
