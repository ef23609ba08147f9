import type { Seat } from "../../engine/vocabulary.ts";
import type { Forfeit, Match } from "../../store/match.ts";
import { changeFor, findMatch, requireUnderWay } from "../matches.ts";
import { recallMover } from "../play/turn-order.ts";
import type { GameView } from "../views.ts";
import { viewOf } from "../views.ts";
import type { Actor, World } from "../world.ts";
import { forfeitSeats, isDecided, reviewSeats } from "./forfeits.ts";
import { playerAt, requireSeat } from "./players.ts";

export interface Resignation {
  readonly game: GameView;
  /** Too few people would be left, so the game would end at once. */
  readonly ends: boolean;
}

/** What resigning would mean, if this person may. */
export function checkResignation(world: World, actor: Actor, id: number): Resignation {
  const match = findMatch(world, actor, id);
  requireUnderWay(match);
  const seat = requireSeat(match, actor.userId);
  const players = match.players.with(seat, { ...playerAt(match, seat), forfeit: "resigned" });
  return { game: viewOf(world, match, actor.userId), ends: isDecided({ ...match, players }) };
}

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
  reviewSeats(world, match);
}
