import { mapValues } from "../../src/util/functions.ts";

/** A worker's entries, run on this thread. */
export const inProcess = (entries) => mapValues(entries, (entry) => async (task) => entry(task));
