import { must } from "../../engine/lists.ts";
import { MINUTE } from "../../util/durations.ts";
import type { World } from "../world.ts";
import { clockStoppedUntil, setDeadline } from "./timers.ts";
import type { DowntimeCredit, Timer } from "./types.ts";
import { afterWaking, wakingBetween } from "./waking.ts";

/** Few enough that one batch never keeps an interaction waiting. */
const BATCH = 40;
/** Posts are brought up to date one after another, so that they never crowd out a ping. */
const EDIT_INTERVAL = 100;
/** A deadline that has moved by less than this share of the time left reads the same on its post. */
const NOTICEABLE = 1 / 50;

/** Returns the number of games whose deadlines were moved. While any are left, no alarm may be handled. */
export function creditSome(world: World): number {
  const { store } = world;
  const batch = store.credits.first(BATCH);
  if (batch.length > 0) {
    store.transaction(() => {
      for (const credit of batch) grantTo(world, credit);
    });
  }
  return batch.length;
}

/** Must come before anything that reads a game's timer in order to change it. */
export function creditGame(world: World, matchId: number): void {
  for (const credit of world.store.credits.of(matchId)) grantTo(world, credit);
}

function grantTo(world: World, credit: DowntimeCredit): void {
  const { alarms, matches, outbox, credits } = world.store;
  const { id, matchId, since, until, restored } = credit;
  const length = until - since;
  credits.remove(credit);
  const game = matches.clockOf(matchId);
  if (!game) return;
  alarms.delayGame(matchId, length);
  // A clock that was put back may have brought a holiday back, or moved one.
  const awayUntil = length < 0 ? clockStoppedUntil(world, must(matches.get(matchId))) : game.timer?.waking.awayUntil;
  const timer = game.timer && credited(game.timer, credit, awayUntil);
  if (timer) matches.saveTimer(matchId, timer);
  // With quiet hours or a holiday, a deadline does not simply move along.
  if (timer?.deadline && timer.deadline !== must(game.timer?.deadline) + length) {
    setDeadline(world, game, timer, alarms.get("warn", matchId) !== undefined);
  }
  const moved = timer?.deadline && Math.abs(length) >= Math.max(MINUTE, (timer.deadline - until) * NOTICEABLE);
  if (game.postId && (moved || restored)) {
    outbox.post(game, { kind: "deadline", matchId, ...(restored && { restored }) }, until + (id - 1) * EDIT_INTERVAL);
  }
}

function credited(
  { startedAt, deadline, waking: was }: Timer,
  { since, until }: DowntimeCredit,
  awayUntil: number | undefined,
): Timer {
  const waking = { ...was, awayUntil };
  const stopped = Math.max(since, startedAt);
  return {
    startedAt: startedAt + until - stopped,
    deadline: deadline && afterWaking(until, wakingBetween(stopped, deadline, was), waking),
    waking,
  };
}
