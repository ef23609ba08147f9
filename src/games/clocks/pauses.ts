import type { Match, Pause } from "../match/types.ts";
import { recallMover } from "../play/turn-order.ts";
import type { World } from "../world.ts";
import { stopTimer } from "./timers.ts";

export function pause(world: World, match: Match, why: Pause): void {
  stopTimer(world, match);
  match.status = "paused";
  match.pause = why;
}

export function resume(world: World, match: Match): void {
  match.status = "playing";
  match.pause = null;
  world.store.proposals.forgetLapsed(match.id);
  for (const player of match.players) player.timedOutRound = null;
  recallMover(world, match);
}
