import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { mapValues } from "../../src/util/functions.ts";

/** A worker's entries, run on this thread. */
export const inProcess = (entries) => mapValues(entries, (entry) => async (task) => entry(task));

/** January 2027, as `npm run bench -- puzzles 31 FILE` made it. A test of its own checks that it still would. */
export const JANUARY = JSON.parse(
  gunzipSync(readFileSync(new URL("../fixtures/puzzles.json.gz", import.meta.url))).toString(),
);

/** Finding a puzzle takes seconds, so each day gets January's of the same number. */
export const readyPuzzle = (date) => ({ ...JANUARY[Number(date.slice(8)) - 1], date });
