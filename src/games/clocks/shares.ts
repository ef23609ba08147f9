import { count, sum } from "../../engine/lists.ts";
import type { Match } from "../match/types.ts";
import { isPresent, playerAt } from "../seats/players.ts";
import type { World } from "../world.ts";
import { quietLength, wakingBetween } from "./waking.ts";

/**
 * Only waking time counts, so that nobody is charged for a ping at bedtime. Against an allowance it is scaled up
 * until a whole day still costs a day, or long quiet hours would stretch a player's share.
 */
export function timeUsedBy({ now }: World, match: Match, seat: number): number {
  const { timeUsed } = playerAt(match, seat);
  if (!match.timer || seat !== match.progress.seat) return timeUsed;
  const { startedAt } = match.timer;
  // A holiday does not stop a share: the others are still waiting for the round to end.
  const waking = match.policy.allowance === null ? match.timer.waking : { ...match.timer.waking, awayUntil: undefined };
  const scale = match.policy.allowance !== null && waking.quiet ? 24 / (24 - quietLength(waking.quiet)) : 1;
  return timeUsed + Math.round(wakingBetween(startedAt, now(), waking) * scale);
}

/** What is left of a player's share of the game's time. Time that the AI's seats do not need goes to the others. */
export function shareLeft(world: World, match: Match, seat: number): number {
  const whole = (match.policy.allowance ?? Infinity) * match.players.length;
  const spent = sum(match.players, (player) => (isPresent(player) ? 0 : player.timeUsed));
  return (whole - spent) / Math.max(1, count(match.players, isPresent)) - timeUsedBy(world, match, seat);
}
