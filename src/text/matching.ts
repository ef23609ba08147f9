import levenshtein from "damerau-levenshtein";
import { maxBy } from "../engine/lists.ts";
import { fold } from "../util/strings.ts";

const SPELT_OUT: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue" };

/** A name folded, and folded with its umlauts spelt out. */
export function spellingsOf(name: string): string[] {
  return [fold(name), fold(name.toLowerCase().replace(/[äöü]/g, (letter) => SPELT_OUT[letter] ?? letter))];
}

/** How well typed text fits a name: 3 exactly, 2 as its start, 1 anywhere in it, 0 not at all. */
export function fit(typed: string, name: string): number {
  const wanted = fold(typed);
  const spellings = spellingsOf(name);
  if (spellings.includes(wanted)) return 3;
  if (spellings.some((spelling) => spelling.startsWith(wanted))) return 2;
  return spellings.some((spelling) => spelling.includes(wanted)) ? 1 : 0;
}

/** The items that typed text fits best. More than one means that it is ambiguous. */
export function bestFits<T>(typed: string, items: readonly T[], namesOf: (item: T) => readonly string[]): T[] {
  const fits = items.map((item) => Math.max(0, ...namesOf(item).map((name) => fit(typed, name))));
  const best = Math.max(1, ...fits);
  return items.filter((_, n) => fits[n] === best);
}

/** A suggestion's label is its name, then details after a dot; clients sometimes send that instead of its value. */
export function withoutDetails(label: string): string {
  return (label.split(" · ")[0] ?? label).trim();
}

/** The items whose names are fewest slips from typed text: one slip at most, or two in a long word, and none in a number. */
export function nearMisses<T>(typed: string, items: readonly T[], namesOf: (item: T) => readonly string[]): T[] {
  const wanted = fold(typed);
  if (wanted.length < 3 || /\d/.test(wanted)) return [];
  const allowed = wanted.length < 7 ? 1 : 2;
  const slipsTo = (name: string): number =>
    Math.abs(name.length - wanted.length) > allowed ? Infinity : levenshtein(wanted, name).steps;
  const slips = items.map((item) => Math.min(...namesOf(item).flatMap(spellingsOf).map(slipsTo)));
  const fewest = Math.min(allowed, ...slips);
  return items.filter((_, n) => slips[n] === fewest);
}

/** The name most like typed text, if it is like enough to ask about. */
export function mostAlike(typed: string, names: readonly string[]): string | undefined {
  const likeness = (name: string): number => levenshtein(fold(typed), fold(name)).similarity;
  return maxBy(
    names.filter((name) => likeness(name) >= 0.5),
    likeness,
  );
}
