import { watchForIdleness } from "../clocks/idle.ts";
import { followLobby } from "../lobby/filling.ts";
import { reviewSeats } from "../seats/forfeits.ts";
import type { World } from "../world.ts";
import { isUnderWay } from "./status.ts";
import type { Match } from "./types.ts";

// What must hold after every change to a match. It follows from what differs, so no change has to remember it.

/** The parts of a match that its invariants depend on. Two outlines are compared field by field. */
export interface Outline {
  /** All that a lobby's post shows. */
  readonly lobby: string;
  /** All that decides whether it has enough people, and whose vote counts. */
  readonly seats: string;
  /** All that the mover's controls were made for. */
  readonly turn: string;
  /** It differs once people have shown that the game is alive. */
  readonly life: string;
}

export function outlineOf(match: Match): Outline {
  const { status, pause, clock, policy, progress, players } = match;
  const holders = players.map(({ userId, level, presence }) => `${userId ?? level} ${presence}`);
  const lobby = status === "lobby" ? [match.channelId, ...holders].join() : "";
  // In a rated game only a finished turn counts, or a move and its undo would stall it for ever.
  const play = match.rated ? [progress.turn, status] : [progress.moves, status === "playing"];
  return {
    lobby,
    seats: [
      status,
      pause,
      clock,
      progress.turn,
      policy.waitsForPeople,
      ...holders,
      ...players.map((it) => it.forfeit),
    ].join(),
    turn: [status, pause, clock, progress.moves, progress.timedOut, policy.overtime, holders[progress.seat]].join(),
    life: lobby || [...play, clock, progress.extended === true].join(),
  };
}

export function restoreInvariants(world: World, match: Match, before: Outline): void {
  if (outlineOf(match).lobby !== before.lobby) followLobby(world, match);
  if (isUnderWay(match) && outlineOf(match).seats !== before.seats) reviewSeats(world, match);
  const after = outlineOf(match);
  const started = match.version > 0 || isUnderWay(match) || match.status === "over";
  if (started && after.turn !== before.turn) match.version++;
  watchForIdleness(world, match, after.life !== before.life);
}
