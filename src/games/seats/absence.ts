import { pause } from "../clocks/pauses.ts";
import type { Match } from "../match/types.ts";
import { recallMover } from "../play/turn-order.ts";
import { alert, tell } from "../posts/telling.ts";
import type { World } from "../world.ts";
import { holderOf, isPresent, mover, turnsLeft } from "./players.ts";

const TIMEOUTS_TO_LOSE_SEAT = 3;

/** The mover's clock has run out: the AI plays the turn, unless nobody at all is left playing. */
export function timeOut(world: World, match: Match): void {
  const { progress } = match;
  const player = mover(match);
  player.timedOutRound = progress.round;
  if (
    match.policy.waitsForPeople &&
    match.players.filter(isPresent).every((it) => it.timedOutRound === progress.round)
  ) {
    pause(world, match, "deserted");
    alert(world, match, { code: "news.deserted" });
  } else {
    player.timeouts++;
    player.timeoutsInARow++;
    const lost = player.timeoutsInARow >= TIMEOUTS_TO_LOSE_SEAT;
    if (lost) player.presence = "away";
    tellAbsence(world, match, lost ? "news.seat-lost" : "news.timed-out", lost || match.rated);
    progress.timedOut = true;
    recallMover(world, match);
  }
}

/** The mover is no longer in the server. The AI keeps their seat, in case they return. */
export function moverGone(world: World, match: Match): void {
  mover(match).presence = "away";
  tellAbsence(world, match, "news.left-server", false);
  recallMover(world, match);
}

/** Counts a turn that the AI played while it kept the seat, or it could play a whole game for an absent winner. */
export function countKeptTurn(world: World, match: Match): void {
  const player = mover(match);
  if (player.presence !== "away" || match.progress.timedOut) return;
  player.timeouts++;
  if (turnsLeft(match, player)) tellAbsence(world, match, "news.seat-kept", true);
}

function tellAbsence(
  world: World,
  match: Match,
  code: "news.timed-out" | "news.seat-lost" | "news.seat-kept" | "news.left-server",
  ping: boolean,
): void {
  const who = holderOf(match, match.progress.seat);
  tell(world, match, { code, who, turnsLeft: turnsLeft(match, mover(match)) }, ping && who.userId ? [who.userId] : []);
}
