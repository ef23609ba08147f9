import { must } from "../../engine/lists.ts";
import { MINUTE } from "../../util/durations.ts";
import type { World } from "../world.ts";
import { setDeadline } from "./timers.ts";
import type { Pardon, Timer } from "./types.ts";
import { afterWaking, wakingBetween } from "./waking.ts";

/** Few enough that one batch never keeps an interaction waiting. */
const BATCH = 40;
/** Posts are brought up to date one after another, so that they never crowd out a ping. */
const EDIT_INTERVAL = 100;
/** A deadline that has moved by less than this share of the time left reads the same on its post. */
const NOTICEABLE = 1 / 50;

/** Says how many there were. While any are left, no alarm may ring. */
export function pardonSome(world: World): number {
  const { store } = world;
  const batch = store.pardons.first(BATCH);
  if (batch.length > 0) {
    store.transaction(() => {
      for (const pardon of batch) grantTo(world, pardon);
    });
  }
  return batch.length;
}

/** Must come before anything that reads a game's timer in order to change it. */
export function pardonGame(world: World, matchId: number): void {
  for (const pardon of world.store.pardons.of(matchId)) grantTo(world, pardon);
}

function grantTo(world: World, pardon: Pardon): void {
  const { alarms, matches, outbox, pardons } = world.store;
  const { id, matchId, since, until, restored } = pardon;
  const length = until - since;
  pardons.remove(pardon);
  const game = matches.clockOf(matchId);
  if (!game) return;
  alarms.delayGame(matchId, length);
  const timer = game.timer && pardoned(game.timer, pardon);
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

function pardoned({ startedAt, deadline, waking: was }: Timer, { since, until }: Pardon): Timer {
  // A holiday ends on its date, unless the date itself was put back.
  const waking = { ...was, awayUntil: was.awayUntil && was.awayUntil + Math.min(0, until - since) };
  const stopped = Math.max(since, startedAt);
  return {
    startedAt: startedAt + until - stopped,
    deadline: deadline && afterWaking(until, wakingBetween(stopped, deadline, was), waking),
    waking,
  };
}
