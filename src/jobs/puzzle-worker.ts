import { type Puzzle, puzzleFor } from "../ai/puzzles/generate.ts";
import { openBox } from "../formats/box.ts";

/** The entry of the worker that makes a day's puzzle. */
export default function puzzle(date: string): Puzzle {
  return puzzleFor(date, openBox());
}
