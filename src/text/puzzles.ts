import type { Idea } from "../ai/puzzles/ideas.ts";
import { range } from "../engine/lists.ts";
import type { PuzzleView } from "../games/index.ts";
import { wordDifference, wordMargin } from "./differences.ts";
import type { Cast } from "./names.ts";
import { bold, bullet, dotted, joined, type Phrase, say, spaced } from "./phrase.ts";

type Standing = Omit<PuzzleView, "view">;

export function wordIdea(idea: Idea): Phrase {
  return say("puzzle.hint", { idea: say(`idea.${idea}`) });
}

export function wordLevel(level: number): Phrase {
  return say("puzzle.level", { level });
}

/** What is asked, or what the last try came to. */
export function wordStanding(puzzle: Standing, isTrying: boolean): Phrase {
  const { state, tries, triesLeft, behind, margins } = puzzle;
  if (state === "solved") return say("puzzle.solved", { tries });
  if (state === "failed") return say("puzzle.failed");
  const last = margins.at(-1);
  if (isTrying || last === undefined)
    return say("puzzle.task", { behind, attempt: tries + 1, tries: tries + triesLeft });
  return last === 0 ? say("puzzle.tied", { triesLeft }) : say("puzzle.missed", { margin: wordMargin(last), triesLeft });
}

/** The same with the hint, while there is a try to use it in. */
export function wordPuzzle(puzzle: Standing, isTrying: boolean): Phrase {
  return spaced([
    bold(wordStanding(puzzle, isTrying)),
    puzzle.state === "open" && puzzle.idea && wordIdea(puzzle.idea),
  ]);
}

export function wordSolutionReasons(cast: Cast, { solution }: Standing): Phrase[] {
  return solution?.reasons.map((reason) => bullet(wordDifference(cast, reason, true))) ?? [];
}

/** It tells how someone did, and nothing of the puzzle. */
export function shareLine({ date, state, tries, streak, isPractice }: Standing): Phrase {
  const marks = range(tries).map((n) => (state === "solved" && n === tries - 1 ? "🟩" : "🟥"));
  return dotted([
    say("puzzle.share", { date }),
    joined(marks, ""),
    isPractice ? say("puzzle.practice") : state === "solved" && streak > 1 && `🔥${streak}`,
  ]);
}
