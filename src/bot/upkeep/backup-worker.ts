import { workerData } from "node:worker_threads";
import { backUp } from "../../store/database.ts";
import { asPlain } from "../../text/wording.ts";
import { explanationOf, reasonOf } from "../failures.ts";

const { source, target }: { source: string; target: string } = workerData;
try {
  backUp(source, target);
} catch (error) {
  // Only a plain error keeps its message on the way out of a thread.
  throw new Error(asPlain(explanationOf(error) ?? reasonOf(error)), { cause: error });
}
