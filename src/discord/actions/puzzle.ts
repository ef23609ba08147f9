import { say } from "../../text/phrase.ts";
import { dateOf } from "../../util/dates.ts";
import { unlessRefused } from "../doors.ts";
import { panelScreen } from "../panel/opening.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { solutionScreen } from "../screens/puzzles.ts";

/** The person's next try at a day's puzzle or, once they have none left, its solution. */
export function openPuzzle(request: Request, date = dateOf(request.now())): Screen {
  const { puzzles } = request.games;
  const open = (): Screen => {
    const puzzle = puzzles.puzzle(date);
    return puzzle.solution ? solutionScreen(request, puzzle) : panelScreen(request, puzzles.attempt(date).id);
  };
  if (unlessRefused(() => puzzles.puzzle(date))) return open();
  return { text: say("puzzle.making"), outcome: puzzles.prepare(date).then(open) };
}
