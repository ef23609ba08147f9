import { HOUR } from "../../util/durations.ts";
import { changeFor } from "../match/change.ts";
import { requireUnderWay } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import type { ReminderNotice } from "../posts/types.ts";
import { refused } from "../refusals.ts";
import { isAiTurn, mover, requireSeat } from "../seats/players.ts";
import type { Actor, World } from "../world.ts";
import { clockStoppedUntil, isLive } from "./timers.ts";
import { whenAwake } from "./waking.ts";

const MOST_REMINDERS = 4;
const NUDGE_INTERVAL = HOUR;

/** Each reminder waits twice as long as the one before, and then they stop. */
export function remind(world: World, match: Match, sent: number): void {
  const { alarms, preferences } = world.store;
  const person = preferences.person(mover(match).userId ?? "");
  if (person.reminders === null) return;
  const awake = whenAwake(world.now(), { ...person, awayUntil: clockStoppedUntil(world, match) });
  if (awake > world.now()) return alarms.set("remind", match.id, awake, sent);
  // A warning that is about to go out, or just has, says the same thing.
  const warning = alarms.get("warn", match.id)?.dueAt;
  if (match.timer?.deadline && (warning === undefined || warning - awake < HOUR)) return;
  prompt(world, match, "reminder");
  if (sent + 1 < MOST_REMINDERS) alarms.set("remind", match.id, awake + person.reminders * 2 ** (sent + 1), sent + 1);
}

/** Queues a word to the mover, to arrive once they are awake, and says when that is. */
export function prompt(world: World, match: Match, reason: ReminderNotice["reason"]): number {
  const at = promptTime(world, match, reason);
  world.store.outbox.post(match, { kind: "reminder", matchId: match.id, turn: match.progress.turn, reason }, at);
  return at;
}

function promptTime(world: World, match: Match, reason: ReminderNotice["reason"]): number {
  const { store, now } = world;
  const person = store.preferences.person(mover(match).userId ?? "");
  const waking = { ...person, awayUntil: clockStoppedUntil(world, match) };
  return reason === "warning" || isLive(match) ? now() : whenAwake(now(), waking);
}

export function nudge(world: World, actor: Actor, matchId: number): number {
  const { userId, moderator } = actor;
  return changeFor(world, actor, matchId, (match) => {
    requireUnderWay(match);
    if (!moderator) requireSeat(match, userId);
    if (match.status === "paused") throw refused({ code: "game.is-paused" });
    if (isAiTurn(match) || mover(match).userId === userId) throw refused({ code: "nudge.nobody" });
    const back = clockStoppedUntil(world, match);
    if (back !== undefined) throw refused({ code: "nudge.away", at: back });
    const allowedAt = (match.nudgedAt ?? -Infinity) + NUDGE_INTERVAL;
    if (allowedAt > world.now()) throw refused({ code: "nudge.too-soon", at: allowedAt });
    // Across a block it is not delivered, and nothing shows that.
    const blocked = world.store.blocks.between(userId, mover(match).userId ?? "");
    match.nudgedAt = blocked ? promptTime(world, match, "nudge") : prompt(world, match, "nudge");
    return match.nudgedAt;
  });
}
