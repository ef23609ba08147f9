import type { Seat } from "../../engine/vocabulary.ts";
import type { Match } from "../../store/match.ts";
import { stopTimer } from "../clocks/timers.ts";
import { tell } from "../news.ts";
import { recallMover } from "../play/turn-order.ts";
import { refused } from "../refusals.ts";
import type { World } from "../world.ts";
import { holderOf, newPerson, playerAt } from "./players.ts";

/** Gives a seat, with its hand, to another person. */
export function substitute(world: World, match: Match, seat: Seat, userId: string, name: string): void {
  const old = playerAt(match, seat);
  noteDeparture(world, match, seat);
  tell(world, match, { code: "news.replaced", who: { seat, userId }, old: holderOf(match, seat) });
  if (seat === match.progress.seat) stopTimer(world, match);
  // A share of the game's time belongs to the seat.
  const timeUsed = match.policy.allowance === null ? 0 : old.timeUsed;
  match.players[seat] = { ...newPerson(userId, name), timeUsed, seenMoves: old.seenMoves };
  seatChanged(world, match, seat);
}

/** Remembers who is leaving a seat, so that whoever started in it still answers for it in the ratings. */
export function noteDeparture({ store: { matches } }: World, match: Match, seat: Seat): void {
  const { userId, name } = playerAt(match, seat);
  const former = matches.formerPlayers(match.id).filter((it) => it.seat === seat);
  if (!userId || former.some((it) => it.userId === userId)) return;
  matches.addFormerPlayer({ matchId: match.id, userId, seat, name, original: former.length === 0 });
}

/** Someone who has held another seat has seen its hand. */
export function checkSubstitute({ store }: World, match: Match, seat: number, userId: string): void {
  const sat = match.players.some((player) => player.userId === userId);
  const satElsewhere = store.matches.formerPlayers(match.id).some((it) => it.userId === userId && it.seat !== seat);
  if (sat || satElsewhere) throw refused({ code: "replace.has-sat", userId: userId });
}

export function seatChanged(world: World, match: Match, seat: Seat): void {
  if (seat !== match.progress.seat) return;
  match.progress.timedOut = false;
  recallMover(world, match);
}
