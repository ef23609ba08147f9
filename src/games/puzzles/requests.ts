import { z } from "zod";
import { isDate } from "../../util/dates.ts";
import { change, job, query } from "../door.ts";
import { preparePuzzle, tryPuzzle } from "./tries.ts";
import { puzzleDays, puzzleOn } from "./views.ts";

const date = z.string().max(10).refine(isDate);

export const PUZZLE_REQUESTS = {
  days: query(puzzleDays),
  puzzle: query(puzzleOn, date),
  prepare: job(preparePuzzle, date),
  attempt: change(tryPuzzle, date),
};
