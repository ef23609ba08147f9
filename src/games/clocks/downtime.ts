import { must } from "../../engine/lists.ts";
import type { Scope } from "../../store/outages.ts";
import { MINUTE, SECOND } from "../../util/durations.ts";
import { emit } from "../events.ts";
import type { World } from "../world.ts";
import { setDeadline } from "./timers.ts";
import { afterWaking, wakingBetween } from "./waking.ts";

/** A crash is forgiven from the last heartbeat, so up to this much more than it lasted. */
export const HEARTBEAT_INTERVAL = 10 * SECOND;
/** Posts are brought up to date one after another, so that they never crowd out a ping. */
const EDIT_INTERVAL = 50;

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
      store.holidays.shift(now - since);
    }
    giveBack(world, null, since);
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

/** Leaves every clock with the time that it had at `since`. */
function giveBack(world: World, scope: Scope, since: number): void {
  const { alarms, matches, outbox } = world.store;
  const now = world.now();
  const length = now - since;
  if (length === 0) return;
  const uneven = matches.withUnevenTimers(scope, since);
  alarms.delay(scope, length);
  matches.delayTimers(scope, length);
  emit(world, { type: "downtime", scope, length });

  for (const match of uneven) {
    const { startedAt, deadline, waking: was } = must(match.timer);
    // A holiday ends on its date, unless the date itself was put back.
    const waking = { ...was, awayUntil: was.awayUntil && was.awayUntil + Math.min(0, length) };
    const stopped = Math.max(since, startedAt);
    match.timer = {
      startedAt: startedAt + now - stopped,
      deadline: deadline && afterWaking(now, wakingBetween(stopped, deadline, was), waking),
      waking,
    };
    setDeadline(world, match, match.timer, alarms.get("warn", match.id) !== undefined);
    matches.save(match);
  }
  if (Math.abs(length) < MINUTE) return;
  for (const [n, game] of matches.withDeadlines(scope).entries()) {
    outbox.post(game, { kind: "deadline", matchId: game.id }, now + n * EDIT_INTERVAL);
  }
}
