import { DAY, MINUTE } from "../../util/durations.ts";
import { refused } from "../refusals.ts";

const LONGEST_CLOCK = 14 * DAY;

export function checkSpan(span: number, least: number, most: number): void {
  if (!(span >= least && span <= most)) throw refused({ code: "time.out-of-range", least, most });
}

export function checkClock(clock: number | null): void {
  if (clock !== null) checkSpan(clock, MINUTE, LONGEST_CLOCK);
}
