import { type Difference, marginOf } from "../../ai/coach/differences.ts";
import { lineOf } from "../../ai/coach/lines.ts";
import { type Puzzle, weekdayOf } from "../../ai/puzzles/generate.ts";
import type { Idea } from "../../ai/puzzles/ideas.ts";
import type { Event } from "../../engine/event.ts";
import { must, range } from "../../engine/lists.ts";
import { replay } from "../../engine/record.ts";
import { type SeatView, seatView } from "../../engine/view.ts";
import { addDays, dateOf } from "../../util/dates.ts";
import type { Member } from "../people/types.ts";
import { refused } from "../refusals.ts";
import type { Viewer, World } from "../world.ts";
import { isDone, streakOf, TRIES } from "./results.ts";

export const PRACTICE_DAYS = 30;

export type PuzzleState = "open" | "solved" | "failed";

/** How a person stands with one day's puzzle. It holds nothing of the puzzle itself. */
export interface PuzzleDay {
  readonly date: string;
  readonly state: PuzzleState;
  readonly tries: number;
}

export interface PuzzleView extends PuzzleDay {
  /** From 1 on Monday to 7 on Sunday. */
  readonly level: number;
  /** The position, with the solver's hand. */
  readonly view: SeatView;
  readonly behind: number;
  readonly margins: readonly number[];
  readonly triesLeft: number;
  readonly isPractice: boolean;
  readonly streak: number;
  /** How many in this server solved it on its day. */
  readonly solvers: number;
  /** Null until the first try has been made. */
  readonly idea: Idea | null;
  /** Null until it has been solved or failed. */
  readonly solution: { readonly events: readonly Event[]; readonly reasons: readonly Difference[] } | null;
}

/** Today and the days that can be practised, the latest first. */
export function puzzleDays(world: World, { userId }: Member): { streak: number; days: PuzzleDay[] } {
  const results = new Map(world.store.puzzles.resultsOf(userId).map((it) => [it.date, it]));
  const days = range(PRACTICE_DAYS + 1).map((ago) => {
    const date = addDays(dateOf(world.now()), -ago);
    const result = results.get(date);
    return { date, state: stateOf(result), tries: result?.margins.length ?? 0 };
  });
  return { streak: streakOf(world, userId), days };
}

/** Every way to a puzzle passes here, so no later day's can be reached. */
export function requireOpenDay({ now }: World, date: string): void {
  const today = dateOf(now());
  if (date > today) throw refused({ code: "puzzle.not-yet" });
  if (date < addDays(today, -PRACTICE_DAYS)) throw refused({ code: "puzzle.too-old", limit: PRACTICE_DAYS });
}

export function findPuzzle(world: World, date: string): Puzzle {
  requireOpenDay(world, date);
  const puzzle = world.store.puzzles.get(date);
  if (!puzzle) throw refused({ code: "puzzle.unmade" });
  return puzzle;
}

export function puzzleOn(world: World, viewer: Viewer, date: string): PuzzleView {
  const { puzzles } = world.store;
  // A try may end after its day has left the thirty.
  const tried = viewer.userId !== null && puzzles.result(viewer.userId, date) ? puzzles.get(date) : undefined;
  return puzzleView(world, viewer, tried ?? findPuzzle(world, date));
}

export function puzzleView(world: World, { userId, guildId }: Viewer, puzzle: Puzzle): PuzzleView {
  const { date, record, solution, idea, reasons } = puzzle;
  const { game } = replay(record);
  const seat = must(game.turn.seat);
  const result = userId === null ? undefined : world.store.puzzles.result(userId, date);
  const margins = result?.margins ?? [];
  return {
    date,
    state: stateOf(result),
    tries: margins.length,
    level: weekdayOf(date) + 1,
    view: seatView(game, seat),
    behind: -marginOf(game, seat),
    margins,
    triesLeft: isDone(result) ? 0 : TRIES - margins.length,
    isPractice: isDone(result) ? !must(result).onTheDay : date !== dateOf(world.now()),
    streak: userId === null ? 0 : streakOf(world, userId),
    solvers: world.store.puzzles.solvers(guildId, date),
    idea: result ? idea : null,
    solution: isDone(result) ? { events: lineOf(game, solution).own, reasons } : null,
  };
}

function stateOf(result: Parameters<typeof isDone>[0]): PuzzleState {
  return result?.solved ? "solved" : isDone(result) ? "failed" : "open";
}
