import type { Seat } from "../../engine/vocabulary.ts";
import { clockStoppedUntil, retime, stopsForHolidays, stopTimer } from "../clocks/timers.ts";
import type { Match, Player } from "../match/types.ts";
import { recallMover } from "../play/turn-order.ts";
import { tell } from "../posts/telling.ts";
import type { Someone, World } from "../world.ts";
import type { Entrance } from "./admission.ts";
import { admit } from "./admission.ts";
import { noteDeparture } from "./former-players.ts";
import { holderOf, playerAt, turnsLeft } from "./players.ts";

/** Gives a seat, with its hand, to another person. Its forfeit, its missed turns and its time stay with it. */
export function substitute(world: World, match: Match, seat: Seat, someone: Someone, entrance: Entrance): void {
  const newcomer = admit(world, match, someone, entrance, seat);
  const old = playerAt(match, seat);
  const oldHolder = holderOf(match, seat);
  const { progress } = match;
  const moving = seat === progress.seat;
  // Or a seat that is passed to and fro would make one turn last for ever.
  const keepsClock = moving && progress.extended === true && match.timer !== null;
  noteDeparture(world, match, seat);
  world.store.plans.forget(match.id, old.userId);
  if (moving && !keepsClock) stopTimer(world, match);
  const player: Player = {
    ...newcomer,
    seenMoves: old.seenMoves,
    timeouts: match.rated ? old.timeouts : 0,
    forfeit: match.rated ? old.forfeit : null,
    timeUsed: match.policy.allowance === null ? 0 : old.timeUsed,
  };
  match.players[seat] = player;
  const left = player.timeouts > 0 ? turnsLeft(match, player) : null;
  tell(world, match, { code: "news.replaced", who: holderOf(match, seat), old: oldHolder, turnsLeft: left });
  if (!moving) return;
  progress.extended = true;
  // The clock goes with the seat, and a holiday with the person.
  if (keepsClock && stopsForHolidays(match)) retime(world, match, clockStoppedUntil(world, match) ?? world.now());
  recallMover(world, match, keepsClock);
}
