import { DAY, HOUR, MINUTE } from "../util/durations.ts";
import { CATALOGUES, type Key } from "./languages.ts";
import { type Phrase, say, spaced } from "./phrase.ts";

/** The words that any language lists under a key, so that people can type in their own. */
function wordsFor(key: Key): string[] {
  return Object.values(CATALOGUES).flatMap((catalogue) => catalogue[key].split(" "));
}

const UNITS: readonly (readonly [number, readonly string[]])[] = [
  [MINUTE, wordsFor("typed.minutes")],
  [HOUR, wordsFor("typed.hours")],
  [DAY, wordsFor("typed.days")],
  [7 * DAY, wordsFor("typed.weeks")],
  [30 * DAY, wordsFor("typed.months")],
];

export function meansNone(typed: string): boolean {
  return wordsFor("typed.none").includes(typed.trim().toLowerCase());
}

/** Reads `90m`, `2 days`, `1,5 Std` or `1d 12h` as milliseconds, in whole minutes. A number needs its unit. */
export function readDuration(typed: string): number | undefined {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^\p{L}+/u, (word) => (wordsFor("typed.one").includes(word) ? "1" : word));
  if (text.length > 100) return undefined;
  const part = /(\d+(?:[.,]\d+)?)\s*(\p{L}+)[\s.,]*/uy;
  let total = 0;
  while (part.lastIndex < text.length) {
    const [, amount, word] = part.exec(text) ?? [];
    const unit = UNITS.find(([, words]) => words.includes(word ?? ""))?.[0];
    if (!amount || !unit) return undefined;
    total += Number(amount.replace(",", ".")) * unit;
  }
  return text === "" ? undefined : Math.round(total / MINUTE) * MINUTE;
}

/** In at most two units. `readDuration` reads it back. */
export function wordDuration(milliseconds: number): Phrase {
  const total = Math.max(0, Math.round(milliseconds / MINUTE));
  const [days, hours, minutes] = [Math.floor(total / 1440), Math.floor(total / 60) % 24, total % 60];
  return spaced([
    days > 0 && say("time.days", { days }),
    hours > 0 && say("time.hours", { hours }),
    days === 0 && (minutes > 0 || hours === 0) && say("time.minutes", { minutes }),
  ]);
}

export function wordClock(clock: number | null): Phrase {
  return clock === null ? say("clock.none") : say("clock.per-turn", { time: wordDuration(clock) });
}
