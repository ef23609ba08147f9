import { count, maxBy } from "../engine/lists.ts";
import { fold } from "../util/strings.ts";

const SPELT_OUT: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue" };

/** How well typed text fits a name: 3 exactly, 2 as its start, 1 anywhere in it, 0 not at all. */
export function fit(typed: string, name: string): number {
  const wanted = fold(typed);
  const spellings = [fold(name), fold(name.toLowerCase().replace(/[äöü]/g, (letter) => SPELT_OUT[letter] ?? letter))];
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

/** The name that a slip of the thumb most likely stands for, judged by shared pairs of letters. */
export function closest(typed: string, names: readonly string[]): string | undefined {
  const pairsOf = (text: string): string[] =>
    Array.from(fold(text), (letter, n) => (fold(text)[n - 1] ?? "^") + letter);
  const wanted = pairsOf(typed);
  const likeness = (name: string): number =>
    count(wanted, (pair) => pairsOf(name).includes(pair)) / Math.max(wanted.length, fold(name).length);
  return maxBy(
    names.filter((name) => likeness(name) >= 0.5),
    likeness,
  );
}
