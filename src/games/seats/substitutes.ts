import { createHmac, randomBytes } from "node:crypto";
import { must } from "../../engine/lists.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import { keepAlive } from "../clocks/idle.ts";
import { clockStoppedUntil, retime, stopsForHolidays, stopTimer } from "../clocks/timers.ts";
import type { Match, Player } from "../match/types.ts";
import { recallMover } from "../play/turn-order.ts";
import { tell } from "../posts/telling.ts";
import { refused } from "../refusals.ts";
import type { Someone, World } from "../world.ts";
import { holderOf, newPerson, playerAt, turnsLeft } from "./players.ts";
import type { FormerPlayer } from "./types.ts";

/** Gives a seat, with its hand, to another person. Its forfeit, its missed turns and its time stay with it. */
export function substitute(world: World, match: Match, seat: Seat, { userId, name }: Someone): void {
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
    ...newPerson(userId, name),
    seenMoves: old.seenMoves,
    timeouts: match.rated ? old.timeouts : 0,
    forfeit: match.rated ? old.forfeit : null,
    timeUsed: match.policy.allowance === null ? 0 : old.timeUsed,
  };
  match.players[seat] = player;
  const left = player.timeouts > 0 ? turnsLeft(match, player) : null;
  tell(world, match, { code: "news.replaced", who: holderOf(match, seat), old: oldHolder, turnsLeft: left });
  if (!moving) return;
  if (!progress.extended) keepAlive(world, match);
  progress.extended = true;
  // The clock goes with the seat, and a holiday with the person.
  if (keepsClock && stopsForHolidays(match)) retime(world, match, clockStoppedUntil(world, match) ?? world.now());
  recallMover(world, match, keepsClock);
}

/** Remembers who is leaving a seat, so that whoever started in it still answers for it in the ratings. */
export function noteDeparture({ store: { matches } }: World, match: Match, seat: Seat): void {
  const { userId, name } = playerAt(match, seat);
  const former = matches.formerPlayers(match.id).filter((it) => it.seat === seat);
  if (!userId || former.some((it) => it.userId === userId)) return;
  matches.addFormerPlayer({ matchId: match.id, userId, seat, name, original: former.length === 0, mark: null });
}

/** Lets a running game recognise someone whose id it is about to lose. */
export function markDeparted({ store: { matches } }: World, former: FormerPlayer): void {
  matches.addFormerPlayer({ ...former, mark: markOf(former.userId, randomBytes(16).toString("hex")) });
}

export function hasHeldSeat(world: World, match: Match, userId: string): boolean {
  return match.players.some((it) => it.userId === userId) || formerSeat(world, match, userId) !== undefined;
}

/** Someone who has held another seat has seen its hand. */
export function maySubstitute(world: World, match: Match, seat: Seat, userId: string): boolean {
  const former = formerSeat(world, match, userId);
  const returns = former?.seat === seat && former.userId === userId;
  return !match.players.some((it) => it.userId === userId) && (!former || returns);
}

export function checkSubstitute(world: World, match: Match, seat: Seat, userId: string): void {
  if (!maySubstitute(world, match, seat, userId)) throw refused({ code: "replace.has-sat", userId });
}

function formerSeat({ store }: World, match: Match, userId: string): FormerPlayer | undefined {
  const isMarked = (mark: string | null): boolean => mark !== null && mark === markOf(userId, must(mark.split(":")[0]));
  return store.matches.formerPlayers(match.id).find((it) => it.userId === userId || isMarked(it.mark));
}

function markOf(userId: string, salt: string): string {
  return `${salt}:${createHmac("sha256", salt).update(userId).digest("base64url")}`;
}
