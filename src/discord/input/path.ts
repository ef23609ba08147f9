import { must, range } from "../../engine/lists.ts";
import type { GameMap, Hex } from "../../engine/vocabulary.ts";
import { Denial } from "../../text/denial.ts";
import { fit, nearMisses, spellingsOf, withoutDetails } from "../../text/matching.ts";
import { say } from "../../text/phrase.ts";
import { fold } from "../../util/strings.ts";
import { cityNames, coordinateOf, readHex, type TypedHex } from "./cities.ts";

const LONGEST_CITY_IN_WORDS = 5;
/** More than one action's two tiles can touch. It bounds the time spent on guessing misspelt names. */
const MOST_CITIES = 6;
/** Spaces, arrows, dashes, and the commas and semicolons of every script. */
const SEPARATORS = /(?:[\s,;،؛、，；､>＞→⇒➡➔⟶=/|\p{Pd}]|\uFE0F)+/u;
const JOINING_WORDS = new Set("from to via then and von nach uber ueber dann und".split(" "));

export interface TypedPath {
  readonly hexes: Hex[];
  /** False if any of them is a guess. */
  readonly sure: boolean;
}

/** Reads `Kiel, G4, Hamburg`, `h3>g4>g5`, `kiel via g4 to hamburg` or `New York → P10 Q10` as hexes. */
export function readPath(map: GameMap, typed: string): TypedPath {
  const names = Object.keys(map.cities).flatMap((hex) => cityNames(map, hex));
  const longNames = names.filter((name) => /[\s-]/.test(name));
  const spellings = new Set(names.flatMap(spellingsOf));
  const isName = (run: readonly string[]): boolean => spellings.has(fold(run.join("")));
  const isJoining = (word: string): boolean => JOINING_WORDS.has(fold(word)) && !isName([word]);
  const resemblesLongName = (run: readonly string[]): boolean =>
    run.every((word) => !isJoining(word) && !coordinateOf(map, word)) &&
    (longNames.some((name) => fit(run.join(""), name) === 2) ||
      nearMisses(run.join(""), longNames, (name) => [name]).length > 0);

  const words = withoutDetails(typed).split(SEPARATORS).filter(Boolean);
  const path: TypedHex[] = [];
  while (words.length > 0) {
    // A city's name may be several words, so the longest run that spells one is taken first.
    const runs = range(Math.min(words.length, LONGEST_CITY_IN_WORDS))
      .map((n) => words.slice(0, n + 1))
      .toReversed();
    const { length } = runs.find(isName) ?? runs.find(resemblesLongName) ?? must(runs.at(-1));
    const name = words.splice(0, length).join("");
    if (!isJoining(name)) path.push(readHex(map, name));
    if (path.filter(({ hex }) => map.cities[hex]).length > MOST_CITIES)
      throw new Denial(say("typed.path-long", { limit: MOST_CITIES }));
  }
  return { hexes: path.map(({ hex }) => hex), sure: path.every(({ sure }) => sure) };
}
