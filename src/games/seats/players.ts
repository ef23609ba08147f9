import type { Level } from "../../ai/levels.ts";
import { count, must } from "../../engine/lists.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { Match, Player } from "../match/types.ts";
import type { Holder } from "../posts/news.ts";
import { refused } from "../refusals.ts";

const FRESH = {
  invitedAt: null,
  seenMoves: 0,
  turns: 0,
  timeUsed: 0,
  timeouts: 0,
  timeoutsInARow: 0,
  timedOutRound: null,
  forfeit: null,
};

export function newPerson(userId: string | null, name: string): Player {
  return { ...FRESH, userId, name, level: null, difficulty: 0, presence: "seated", headings: {} };
}

export function newOpponent(level: Level, difficulty: number): Player {
  return { ...newPerson(null, level), level, difficulty };
}

/** Whether a person is playing the seat themselves. */
export function isPresent(player: Player): player is Player & { userId: string } {
  return player.userId !== null && player.presence === "seated";
}

export function peoplePresent(match: Match): string[] {
  return match.players.filter(isPresent).map(({ userId }) => userId);
}

export function playerAt(match: Match, seat: Seat): Player {
  return must(match.players[seat], "player");
}

export function mover(match: Match): Player {
  return playerAt(match, match.progress.seat);
}

export function isAiTurn(match: Match): boolean {
  return match.progress.timedOut || !isPresent(mover(match));
}

/** The seat that a person holds and has not given up. */
export function seatOf(match: Match, userId: string): Seat | undefined {
  const seat = match.players.findIndex((player) => player.userId === userId && player.presence !== "resigned");
  return seat < 0 ? undefined : seat;
}

export function requireSeat(match: Match, userId: string): Seat {
  const seat = seatOf(match, userId);
  if (seat === undefined) throw refused({ code: "game.not-seated" });
  return seat;
}

export function holderOf(match: Match, seat: Seat): Holder {
  return { seat, userId: playerAt(match, seat).userId };
}

/** The people who still have a stake in the result, whether or not the AI is keeping their seat. */
export function contenders(match: Match): string[] {
  return match.players.flatMap(({ userId, forfeit }) => (userId && !forfeit ? [userId] : []));
}

/** Whether too few people are left for the game to go on, or would be without one of them. */
export function isDecided(match: Match, without: string | null = null): boolean {
  return count(contenders(match), (userId) => userId !== without) < (match.rated ? 2 : 1);
}

export const TURNS_TO_FORFEIT = 5;

/** How many more turns the AI can play for a seat before it is forfeited, where that can happen. */
export function turnsLeft({ rated }: Match, { timeouts, forfeit }: Player): number | null {
  return rated && !forfeit ? Math.max(0, TURNS_TO_FORFEIT - timeouts) : null;
}
