import { sum } from "../../engine/lists.ts";
import { Denial } from "../../text/denial.ts";
import { wordsFor } from "../../text/languages.ts";
import { say } from "../../text/phrase.ts";
import { DAY, HOUR, MINUTE } from "../../util/durations.ts";
import { plainText } from "../../util/strings.ts";

const UNITS = new Map(
  (
    [
      ["typed.minutes", MINUTE],
      ["typed.hours", HOUR],
      ["typed.days", DAY],
      ["typed.weeks", 7 * DAY],
      ["typed.fortnights", 14 * DAY],
      ["typed.months", 30 * DAY],
    ] as const
  ).flatMap(([key, length]) => wordsFor(key).map((word) => [word, length] as const)),
);

/** Entries such as `two=2` and `half_an=0.5`, with the longest first so that `half an` is not read as `half`, `an`. */
const NUMBERS = new Map(
  wordsFor("typed.numbers")
    .toSorted((a, b) => b.length - a.length)
    .map((entry) => entry.replaceAll("_", " ").split("="))
    .map(([words = "", digits = ""]) => [words, digits]),
);
const NUMBER_IN_WORDS = new RegExp(`(?<!\\p{L})(?:${[...NUMBERS.keys()].join("|")})(?!\\p{L})`, "gu");
const THOUSANDS = /(?<![\d.,])([1-9]\d{0,2})[.,' ](\d{3})(?![\d.,])/g;
const HOURS_AND_MINUTES = /(\d) ?h ?([0-5]\d)$|(\d):([0-5]\d) ?(?:h|hours|hrs|std\.?|stunden)$/;
const PART = /(\d*[.,]?\d+) ?-?(\p{L}+)[ .,+&]*(?:(?:and|und) )?/guy;

export function meansNone(typed: string): boolean {
  return wordsFor("typed.none").includes(plainText(typed).toLowerCase());
}

/**
 * Reads `90m`, `two days`, `1,5 Std`, `1h30` or `1d 12h` as milliseconds, in whole minutes. A number needs its unit.
 * chrono-node does not do this job: it reads `1,440 minutes` as 440, and its months vary in length.
 */
export function readDuration(typed: string): number | undefined {
  const text = plainText(typed.replace(/ ?½/g, ".5"))
    .toLowerCase()
    .replace(NUMBER_IN_WORDS, (words) => NUMBERS.get(words) ?? words)
    .replace(THOUSANDS, "$1$2")
    .replace(HOURS_AND_MINUTES, "$1$3h $2$4m");
  const parts = [...text.matchAll(PART)];
  if (text === "" || parts.map(([part]) => part).join("") !== text) return undefined;
  const amounts = new Map<number, number>();
  for (const [, amount = "", word = ""] of parts) {
    const unit = UNITS.get(word);
    if (!unit || amounts.has(unit)) return undefined;
    amounts.set(unit, Number(amount.replace(",", ".")));
  }
  return Math.round(sum([...amounts], ([unit, amount]) => unit * amount) / MINUTE) * MINUTE;
}

export function readSpan(typed: string): number {
  const span = readDuration(typed);
  if (span === undefined) throw new Denial(say("time.unclear", { typed }));
  return span;
}

/** Null stands for none. */
export function readClock(typed: string): number | null {
  return meansNone(typed) ? null : readSpan(typed);
}
