import levenshtein from "damerau-levenshtein";
import { LRUCache } from "lru-cache";
import { maxBy } from "../engine/lists.ts";
import { slipsBetween, spellings } from "../util/spelling.ts";
import { fold } from "../util/strings.ts";
import { Denial } from "./denial.ts";
import { say } from "./phrase.ts";

/** The most characters of text that is read or matched, both as typed and folded. */
export const LONGEST_TYPED = 200;
/** Counting slips takes time that grows with the square of the length, so longer text must be spelt right. */
const LONGEST_MISSPELT = 40;

const known = new LRUCache<string, readonly string[]>({ max: 10_000, memoMethod: spellings });

/** Refuses text that is too long to match. Folding can lengthen it: the one character `ﷺ` becomes 15 letters. */
export function checkLength(typed: string): string {
  if (typed.length > LONGEST_TYPED || fold(typed).length > LONGEST_TYPED)
    throw new Denial(say("typed.too-long", { limit: LONGEST_TYPED }));
  return typed;
}

/** A name folded, and folded with its umlauts spelt out. */
export function spellingsOf(name: string): readonly string[] {
  return known.memo(name);
}

/** How well typed text fits a name: 3 exactly, 2 as its start, 1 anywhere in it, 0 not at all. */
export function fit(typed: string, name: string): number {
  const [wanted = ""] = spellingsOf(typed);
  const spelt = spellingsOf(name);
  if (spelt.includes(wanted)) return 3;
  if (spelt.some((spelling) => spelling.startsWith(wanted))) return 2;
  return spelt.some((spelling) => spelling.includes(wanted)) ? 1 : 0;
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
  if (wanted.length < 3 || wanted.length > LONGEST_MISSPELT || /\d/.test(wanted)) return [];
  const allowed = wanted.length < 7 ? 1 : 2;
  const slips = items.map((item) =>
    Math.min(
      ...namesOf(item)
        .flatMap(spellingsOf)
        .map((name) => slipsBetween(wanted, name)),
    ),
  );
  const fewest = Math.min(allowed, ...slips);
  return items.filter((_, n) => slips[n] === fewest);
}

/** The name most like typed text, if it is like enough to ask about. */
export function mostAlike(typed: string, names: readonly string[]): string | undefined {
  const wanted = fold(typed);
  if (wanted.length > LONGEST_MISSPELT) return undefined;
  const alike = names
    .filter((name) => fold(name).length <= 2 * wanted.length)
    .map((name) => ({ name, likeness: levenshtein(wanted, fold(name)).similarity }))
    .filter(({ likeness }) => likeness >= 0.5);
  return maxBy(alike, ({ likeness }) => likeness)?.name;
}
