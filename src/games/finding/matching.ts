import { groupBy } from "../../engine/lists.ts";
import { DAY, HOUR, MINUTE } from "../../util/durations.ts";
import type { Pace, Seeker } from "./types.ts";

/** What a pace means. After each `patience` of waiting, the queue accepts a wider gap. */
export const PACE_TERMS: Readonly<Record<Pace, { clock: number; patience: number; life: number }>> = {
  // Whoever wanted to play at once will not be there in a week.
  live: { clock: 10 * MINUTE, patience: 2 * MINUTE, life: HOUR },
  daily: { clock: DAY, patience: 6 * HOUR, life: 7 * DAY },
  relaxed: { clock: 3 * DAY, patience: 6 * HOUR, life: 7 * DAY },
};

/** A gap of one: this many points of rating, or this many hours of the day in which only one of two is awake. */
const RATING_GAP = 150;
const HOURS_GAP = 6;
/** After this many spells of patience, any gap will do. */
const MOST_PATIENCE = 8;
/** For those who will take any number. */
const SIZES = [4, 3, 2];

/** A seeker, with all that matching needs to know about them. */
export interface Candidate extends Seeker {
  readonly rating: number;
  /** For each hour of the day in UTC. Null if their hours are not known. */
  readonly awake: readonly boolean[] | null;
  readonly finishes: boolean;
  readonly mark: string;
  /** The marks of those whom they have blocked. */
  readonly blocks: ReadonlySet<string>;
}

/** Groups a queue into tables. Those who have waited longest choose first, and take the nearest who will do. */
export function tablesFrom(queue: readonly Candidate[], now: number): Candidate[][] {
  const tables: Candidate[][] = [];
  for (const alike of groupBy(queue, ({ pace, rated }) => `${pace} ${rated}`).values()) {
    const left = new Set(alike);
    for (const first of left) {
      const others = [...left].filter((other) => other !== first && suit(first, other, now));
      const nearest = others.toSorted((a, b) => gapBetween(first, a) - gapBetween(first, b));
      const sizes = first.players === null ? SIZES : [first.players];
      const table = sizes.map((size) => fill([first], nearest, size, now)).find((it) => it !== undefined);
      for (const seated of table ?? []) left.delete(seated);
      if (table) tables.push(table);
    }
  }
  return tables;
}

function fill(table: Candidate[], nearest: readonly Candidate[], size: number, now: number): Candidate[] | undefined {
  for (const other of nearest) {
    if ((other.players ?? size) === size && table.every((seated) => suit(seated, other, now))) table.push(other);
    if (table.length === size) return table;
  }
  return undefined;
}

function suit(a: Candidate, b: Candidate, now: number): boolean {
  const refuses = (one: Candidate, other: Candidate): boolean =>
    one.blocks.has(other.mark) || (one.reliable && !other.finishes);
  if (refuses(a, b) || refuses(b, a)) return false;
  const spells = Math.floor((now - Math.min(a.since, b.since)) / PACE_TERMS[a.pace].patience);
  return spells >= MOST_PATIENCE || gapBetween(a, b) <= 1 + Math.max(0, spells);
}

function gapBetween(a: Candidate, b: Candidate): number {
  const apart =
    a.pace !== "live" && a.awake && b.awake ? a.awake.filter((it, hour) => it !== b.awake?.[hour]).length : 0;
  return Math.abs(a.rating - b.rating) / RATING_GAP + apart / HOURS_GAP;
}

export const PACES = ["live", "daily", "relaxed"] as const;
