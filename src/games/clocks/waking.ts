import { LRUCache } from "lru-cache";
import { Info } from "luxon";
import { DAY, MINUTE } from "../../util/durations.ts";
import type { QuietHours, Waking } from "./types.ts";

/** Longer quiet hours could be used to stall. */
export const LONGEST_QUIET_HOURS = 10;

const OFFSET_SLOT = 15 * MINUTE;
const offsets = new LRUCache<string, number>({ max: 50_000 });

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

/** How far a zone is ahead of UTC. Asking is slow, so the answer is kept for each quarter of an hour. */
export function offsetAt(time: number, zone: string): number {
  const slot = Math.floor(time / OFFSET_SLOT);
  const key = `${zone} ${slot}`;
  let offset = offsets.get(key);
  if (offset === undefined) {
    offset = Info.normalizeZone(zone).offset(slot * OFFSET_SLOT) * MINUTE;
    offsets.set(key, offset);
  }
  return offset;
}

/** Every spell without waking time that ends after `start`: a holiday, then each night. */
function* quietSpells(start: number, { zone, quiet, awayUntil = start }: Waking): Generator<readonly [number, number]> {
  const back = Math.max(start, awayUntil);
  if (back > start) yield [start, back];
  const today = quiet ? Math.floor((back + offsetAt(back, zone)) / DAY) : Number.NaN;
  if (!quiet || Number.isNaN(today)) return;
  for (let day = today - 1; ; day++) {
    const to = onWallClock(quiet.to > quiet.from ? day : day + 1, quiet.to, zone);
    if (to > back) yield [Math.max(back, onWallClock(day, quiet.from, zone)), to];
  }
}

/** When a zone's clocks show an hour of a day. An hour that comes twice is its first, and a skipped one moves on. */
function onWallClock(day: number, hours: number, zone: string): number {
  const shown = day * DAY + Math.round(hours * 60) * MINUTE;
  const [before, after] = [offsetAt(shown - DAY, zone), offsetAt(shown + DAY, zone)];
  const changed =
    before !== after && offsetAt(shown - before, zone) !== before && offsetAt(shown - after, zone) === after;
  return shown - (changed ? after : before);
}

/** A named zone or a fixed offset, but not the host's own. */
export function isZone(name: string): boolean {
  const { isValid, type } = Info.normalizeZone(name);
  return isValid && type !== "system";
}
