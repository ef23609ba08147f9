import { TURN_ALARMS } from "../../store/alarms.ts";
import { HOUR } from "../../util/durations.ts";
import type { Match } from "../match/types.ts";
import { isAiTurn, mover } from "../seats/players.ts";
import type { World } from "../world.ts";
import { timeUsedBy } from "./shares.ts";
import type { Timer } from "./types.ts";
import { afterWaking, wakingBetween } from "./waking.ts";

/** Up to this pace people are taken to be at the table, so quiet hours and reminders do not apply. */
const LIVE_PACE = 2 * HOUR;
/** The clock for what is left of a round after a tournament's deadline. */
export const OVERTIME_CLOCK = 4 * HOUR;
const WARNING_AFTER = 0.75;

/** The timer that the mover would get if their ping arrived now. */
export function timerFor(world: World, match: Match): Timer {
  const { store, now } = world;
  const { zone, quiet } = store.preferences.person(mover(match).userId ?? "");
  const clock = match.policy.overtime ? Math.min(OVERTIME_CLOCK, match.clock ?? Infinity) : match.clock;
  const waking = { zone, quiet: isLive(match) ? null : quiet, awayUntil: clockStoppedUntil(world, match) };
  const startedAt = now();
  return { startedAt, deadline: clock === null ? null : afterWaking(startedAt, clock, waking), waking };
}

export function startTimer(world: World, match: Match, timer: Timer): void {
  const { alarms, preferences } = world.store;
  match.timer = timer;
  setDeadline(world, match, timer);
  const { reminders } = preferences.person(mover(match).userId ?? "");
  const first = Math.max(timer.startedAt + (reminders ?? 0), timer.waking.awayUntil ?? 0);
  if (reminders !== null && !isLive(match)) alarms.set("remind", match.id, first);
}

export function setDeadline(
  { store, now }: World,
  match: Pick<Match, "id">,
  { deadline, waking }: Timer,
  warn = true,
): void {
  if (deadline === null) return;
  store.alarms.set("timeout", match.id, deadline);
  if (warn)
    store.alarms.set(
      "warn",
      match.id,
      afterWaking(now(), wakingBetween(now(), deadline, waking) * WARNING_AFTER, waking),
    );
}

/** Ends the wait for the mover, and charges them for it. */
export function stopTimer(world: World, match: Match): void {
  if (match.timer) mover(match).timeUsed = timeUsedBy(world, match, match.progress.seat);
  match.timer = null;
  world.store.alarms.clear(match.id, ...TURN_ALARMS);
}

/** Whether a notice is about the turn that a person is being waited for. */
export function isCurrent(match: Match, { turn }: { turn: number }): boolean {
  return match.status === "playing" && match.progress.turn === turn && !isAiTurn(match);
}

export function isLive({ clock }: Match): boolean {
  return clock !== null && clock <= LIVE_PACE;
}

export function stopsForHolidays(match: Match): boolean {
  return !isLive(match) && !match.policy.overtime;
}

/** The end of the mover's holiday, if they are on one and it stops this game's clock. */
export function clockStoppedUntil({ store, now }: World, match: Match): number | undefined {
  return stopsForHolidays(match) ? store.holidays.current(match.guildId, mover(match).userId, now())?.until : undefined;
}

/** Leaves the mover the time that they have, counted from the end of a holiday, which may be now. */
export function retime(world: World, match: Match, awayUntil: number): void {
  const { alarms, outbox, preferences } = world.store;
  const { timer } = match;
  const now = world.now();
  if (!timer || Math.max(now, timer.waking.awayUntil ?? now) === awayUntil) return;
  const waking = { ...timer.waking, awayUntil };
  const deadline = timer.deadline && afterWaking(now, wakingBetween(now, timer.deadline, timer.waking), waking);
  match.timer = { ...timer, waking, deadline };
  setDeadline(world, match, match.timer, alarms.get("warn", match.id) !== undefined);
  const { reminders } = preferences.person(mover(match).userId ?? "");
  if (reminders !== null) alarms.set("remind", match.id, Math.max(awayUntil, now + reminders));
  outbox.post(match, { kind: "deadline", matchId: match.id });
}
