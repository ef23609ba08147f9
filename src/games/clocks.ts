import { count, sum } from "../engine/lists.ts";
import { isSolo } from "../engine/rules.ts";
import { TURN_ALARMS } from "../store/alarms.ts";
import type { Match, Timer } from "../store/match.ts";
import type { ReminderNotice, TurnNotice } from "../store/outbox.ts";
import { Denial } from "../text/denial.ts";
import { meansNone, readDuration, wordDuration } from "../text/durations.ts";
import { withoutDetails } from "../text/matching.ts";
import { timestamp } from "../text/mentions.ts";
import { say } from "../text/phrase.ts";
import { DAY, HOUR, MINUTE } from "../util/durations.ts";
import { isAiTurn, isPresent, mover, playerAt, requireSeat } from "./players.ts";
import { afterWaking, quietLength, wakingBetween, whenAwake } from "./waking.ts";
import { type Actor, changeMatch, requireUnderWay, type World } from "./world.ts";

const LONGEST_CLOCK = 14 * DAY;
/** Up to this pace people are taken to be at the table, so quiet hours and reminders do not apply. */
const LIVE_PACE = 2 * HOUR;
/** The clock for what is left of a round after a tournament's deadline. */
export const OVERTIME_CLOCK = 4 * HOUR;
const WARNING_AFTER = 0.75;
const MOST_REMINDERS = 4;
const NUDGE_INTERVAL = HOUR;

/** Reads a typed length of time, within limits. */
export function readSpan(typed: string, least: number, most: number): number {
  const span = readDuration(withoutDetails(typed));
  if (span === undefined) throw new Denial(say("time.unclear", { typed }));
  if (span < least || span > most) {
    throw new Denial(say("time.out-of-range", { least: wordDuration(least), most: wordDuration(most) }));
  }
  return span;
}

export function readClock(typed: string): number | null {
  return meansNone(withoutDetails(typed)) ? null : readSpan(typed, MINUTE, LONGEST_CLOCK);
}

/** The timer that the mover would get if their ping arrived now. */
export function timerFor({ store, now }: World, match: Match): Timer {
  const { zone, quiet } = store.preferences.person(mover(match).userId ?? "");
  const clock = match.tournament?.overtime ? Math.min(OVERTIME_CLOCK, match.clock ?? Infinity) : match.clock;
  const waking = { zone, quiet: isLive(match) ? null : quiet };
  const startedAt = now();
  return { startedAt, deadline: clock === null ? null : afterWaking(startedAt, clock, waking), waking };
}

export function startTimer(world: World, match: Match, timer: Timer): void {
  const { alarms, preferences } = world.store;
  match.timer = timer;
  setDeadline(world, match, timer);
  const { reminders } = preferences.person(mover(match).userId ?? "");
  if (reminders !== null && !isLive(match)) alarms.set("remind", match.id, timer.startedAt + reminders);
}

export function setDeadline({ store, now }: World, match: Match, { deadline, waking }: Timer, warn = true): void {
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

/**
 * Only waking time counts, so that nobody is charged for a ping at bedtime. At a tournament table it is scaled up
 * until a whole day still costs a day, or long quiet hours would stretch a player's share.
 */
function timeUsedBy({ now }: World, match: Match, seat: number): number {
  const { timeUsed } = playerAt(match, seat);
  if (!match.timer || seat !== match.progress.seat) return timeUsed;
  const { startedAt, waking } = match.timer;
  const scale = match.tournament && waking.quiet ? 24 / (24 - quietLength(waking.quiet)) : 1;
  return timeUsed + Math.round(wakingBetween(startedAt, now(), waking) * scale);
}

/** What is left of a player's share of a tournament round. Time that the AI's seats do not need goes to the others. */
export function shareLeft(world: World, match: Match, seat: number): number {
  const whole = (match.tournament?.allowance ?? Infinity) * match.players.length;
  const spent = sum(match.players, (player) => (isPresent(player) ? 0 : player.timeUsed));
  return (whole - spent) / Math.max(1, count(match.players, isPresent)) - timeUsedBy(world, match, seat);
}

/** Whether a notice is about the turn that a person is being waited for. */
export function isCurrent(match: Match, { turn }: { turn: number }): boolean {
  return match.status === "playing" && match.progress.turn === turn && !isAiTurn(match);
}

/** A clock starts only once its ping has been delivered. */
export function pingDelivered(world: World, match: Match, notice: TurnNotice, timer: Timer): void {
  if (!isCurrent(match, notice) || isSolo(match)) return;
  if (!match.timer) startTimer(world, match, timer);
  if (world.store.preferences.person(mover(match).userId ?? "").dm) prompt(world, match, "turn");
}

/** Each reminder waits twice as long as the one before, and then they stop. */
export function remind(world: World, match: Match, sent: number): void {
  const { alarms, preferences } = world.store;
  const person = preferences.person(mover(match).userId ?? "");
  if (person.reminders === null) return;
  const awake = whenAwake(world.now(), person);
  if (awake > world.now()) return alarms.set("remind", match.id, awake, sent);
  // A warning that is about to go out, or just has, says the same thing.
  const warning = alarms.get("warn", match.id)?.dueAt;
  if (match.timer?.deadline && (warning === undefined || warning - awake < HOUR)) return;
  prompt(world, match, "reminder");
  if (sent + 1 < MOST_REMINDERS) alarms.set("remind", match.id, awake + person.reminders * 2 ** (sent + 1), sent + 1);
}

/** Queues a word to the mover, to arrive once they are awake, and says when that is. */
export function prompt({ store, now }: World, match: Match, reason: ReminderNotice["reason"]): number {
  const person = store.preferences.person(mover(match).userId ?? "");
  const at = reason === "warning" || isLive(match) ? now() : whenAwake(now(), person);
  store.outbox.post(match, { kind: "reminder", matchId: match.id, turn: match.progress.turn, reason }, at);
  return at;
}

export function nudge(world: World, matchId: number, { userId, moderator }: Actor): number {
  return changeMatch(world, matchId, (match) => {
    requireUnderWay(match);
    if (!moderator) requireSeat(match, userId);
    if (match.status === "paused") throw new Denial(say("game.is-paused"));
    if (isAiTurn(match) || mover(match).userId === userId) throw new Denial(say("nudge.nobody"));
    const allowedAt = (match.nudgedAt ?? -Infinity) + NUDGE_INTERVAL;
    if (allowedAt > world.now()) throw new Denial(say("nudge.too-soon", { when: timestamp(allowedAt) }));
    match.nudgedAt = prompt(world, match, "nudge");
    return match.nudgedAt;
  });
}

function isLive({ clock }: Match): boolean {
  return clock !== null && clock <= LIVE_PACE;
}
