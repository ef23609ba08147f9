import { UnusableDatabase } from "../store/problems.ts";
import { Denial } from "../text/denial.ts";
import type { Phrase } from "../text/phrase.ts";
import { wordProblem } from "../text/problems.ts";

/** An error's message, without the code and the call that Node puts around it. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message.replace(/^E[A-Z]+: |, \w+( '.*')?$/g, "") : String(error);
}

/** The words for a failure that was foreseen. */
export function explanationOf(error: unknown): Phrase | undefined {
  if (error instanceof UnusableDatabase) return wordProblem(error.problem);
  return error instanceof Denial ? error.phrase : undefined;
}
