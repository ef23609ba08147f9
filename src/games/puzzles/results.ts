import { marginOf } from "../../ai/coach/differences.ts";
import type { Game } from "../../engine/game.ts";
import { winnersOf } from "../../engine/score.ts";
import { addDays, dateOf } from "../../util/dates.ts";
import { MINUTE } from "../../util/durations.ts";
import type { Match } from "../match/types.ts";
import type { World } from "../world.ts";
import { countSolver } from "./posts.ts";
import type { PuzzleResult } from "./types.ts";

export const TRIES = 3;
/** A try that was begun on its day may end so long after midnight. */
const GRACE = 15 * MINUTE;

export function isDone(result: PuzzleResult | undefined): boolean {
  return result !== undefined && (result.solved || result.margins.length >= TRIES);
}

/** Counts a game that has ended, if it was a try at a puzzle. Any turn that wins alone is right. */
export function noteTry(world: World, match: Match, game: Game, playedOut: boolean): void {
  const { purpose, hostId: userId, guildId, createdAt } = match;
  if (purpose?.kind !== "puzzle" || userId === null) return;
  const { date } = purpose;
  const before = world.store.puzzles.result(userId, date);
  // A try may have been left open in another server.
  if (isDone(before)) return;
  const seat = game.companies.length - 1;
  const solved = playedOut && winnersOf(game).join() === String(seat);
  const onTheDay = (before?.onTheDay ?? true) && dateOf(createdAt) === date && dateOf(world.now() - GRACE) <= date;
  const margins = [...(before?.margins ?? []), marginOf(game, seat)];
  world.store.puzzles.saveResult({ userId, date, guildId, margins, solved, onTheDay });
  if (solved && onTheDay) countSolver(world, guildId, date);
}

/** The days in a row that were solved on the day. Today does not break it until it has been failed. */
export function streakOf({ store, now }: World, userId: string): number {
  const results = new Map(store.puzzles.resultsOf(userId).map((it) => [it.date, it]));
  const today = dateOf(now());
  const last = isDone(results.get(today)) ? today : addDays(today, -1);
  const counts = (result: PuzzleResult | undefined): boolean =>
    result !== undefined && result.solved && result.onTheDay;
  let streak = 0;
  while (counts(results.get(addDays(last, -streak)))) streak++;
  return streak;
}
