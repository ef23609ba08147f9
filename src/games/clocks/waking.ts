import { DateTime } from "luxon";
import type { QuietHours, Waking } from "../../store/match.ts";

/** Longer quiet hours could be used to stall. */
export const LONGEST_QUIET_HOURS = 10;

export function quietLength({ from, to }: QuietHours): number {
  return (to - from + 24) % 24;
}

/** The moment at which `duration` of waking time has passed since `start`. */
export function afterWaking(start: number, duration: number, waking: Waking): number {
  let at = start;
  let left = duration;
  for (const [from, to] of quietSpells(start, waking)) {
    const awake = Math.max(0, from - at);
    if (left < awake || (left === awake && left > 0)) break;
    left -= awake;
    at = to;
  }
  return at + left;
}

/** `time` itself, or the end of the quiet hours that it falls in. */
export function whenAwake(time: number, waking: Waking): number {
  return afterWaking(time, 0, waking);
}

export function wakingBetween(start: number, end: number, waking: Waking): number {
  let awake = Math.max(0, end - start);
  for (const [from, to] of quietSpells(start, waking)) {
    if (from >= end) break;
    awake -= Math.min(to, end) - Math.max(from, start);
  }
  return awake;
}

/** Every quiet spell that ends after `start`, by the wall clock, so daylight saving is followed. */
function* quietSpells(start: number, { zone, quiet }: Waking): Generator<readonly [number, number]> {
  if (!quiet) return;
  const today = DateTime.fromMillis(start, { zone });
  const at = (days: number, hours: number): number =>
    today
      .plus({ days })
      .set({ hour: Math.floor(hours), minute: Math.round((hours % 1) * 60), second: 0, millisecond: 0 })
      .toMillis();
  if (!today.isValid) return;
  for (let day = -1; ; day++) {
    const to = at(quiet.to > quiet.from ? day : day + 1, quiet.to);
    if (to > start) yield [at(day, quiet.from), to];
  }
}
