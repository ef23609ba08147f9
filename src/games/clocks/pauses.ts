import type { Match, Pause } from "../match/types.ts";
import { recallMover } from "../play/turn-order.ts";
import type { World } from "../world.ts";
import { keepAlive } from "./idle.ts";
import { stopTimer } from "./timers.ts";

export function pause(world: World, match: Match, why: Pause): void {
  stopTimer(world, match);
  match.status = "paused";
  match.pause = why;
  match.version++;
  if (match.rated) keepAlive(world, match);
}

export function resume(world: World, match: Match): void {
  match.status = "playing";
  match.pause = null;
  world.store.proposals.forgetLapsed(match.id);
  for (const player of match.players) player.timedOutRound = null;
  keepAlive(world, match);
  recallMover(world, match);
}
