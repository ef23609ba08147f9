import type { Seat } from "../../engine/vocabulary.ts";
import { changeFor } from "../match/change.ts";
import { requireUnderWay } from "../match/status.ts";
import type { Forfeit, Match } from "../match/types.ts";
import { recallMover } from "../play/turn-order.ts";
import type { Actor, World } from "../world.ts";
import { forfeitSeats } from "./forfeits.ts";
import { requireSeat } from "./players.ts";

export function resign(world: World, actor: Actor, id: number): void {
  changeFor(world, actor, id, (match) => {
    requireUnderWay(match);
    giveUp(world, match, [requireSeat(match, actor.userId)], "resigned");
  });
}

/** Forfeits seats between two moves, and lets the game go on or end. */
export function giveUp(world: World, match: Match, seats: readonly Seat[], why: Exclude<Forfeit, "overdrawn">): void {
  forfeitSeats(world, match, seats, why);
  if (seats.includes(match.progress.seat)) recallMover(world, match);
}
