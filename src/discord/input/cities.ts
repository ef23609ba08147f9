import { boardOf } from "../../engine/board.ts";
import type { GameMap, Hex } from "../../engine/vocabulary.ts";
import { Denial } from "../../text/denial.ts";
import { fit, mostAlike, nearMisses, withoutDetails } from "../../text/matching.ts";
import { hexName } from "../../text/names.ts";
import { oneOf, say, spaced } from "../../text/phrase.ts";
import { fold, plainText } from "../../util/strings.ts";

const MOST_NAMED = 6;
const SHORTEST_SURE_BEGINNING = 3;

export interface TypedHex {
  readonly hex: Hex;
  /** False for a guess: a typo, a part from inside a name, or a beginning that is short or shared. */
  readonly sure: boolean;
}

/** A city's own name, then its aliases. */
export function cityNames(map: GameMap, hex: Hex): string[] {
  return [hexName(map, hex), ...(map.aliases?.[hex] ?? [])];
}

export function coordinateOf(map: GameMap, typed: string): Hex | undefined {
  const coordinate = plainText(typed).toUpperCase();
  return boardOf(map).at.has(coordinate) ? coordinate : undefined;
}

/** The hexes that typed text could mean: a coordinate in any case, or a city by a name, a part or a typo of one, or its label. */
export function hexesLike(map: GameMap, typed: string): Hex[] {
  const name = withoutDetails(typed);
  if (name === "") return [];
  const coordinate = coordinateOf(map, name);
  if (coordinate) return [coordinate];
  const cities = Object.keys(map.cities);
  // Of two that fit equally well, the name on the board beats an alias.
  const scores = cities.map((hex) => Math.max(fit(name, hexName(map, hex)), cityFit(map, hex, name) - 0.5));
  const best = Math.max(...scores);
  return best > 0
    ? cities.filter((_, n) => scores[n] === best)
    : nearMisses(name, cities, (hex) => cityNames(map, hex));
}

export function readHex(map: GameMap, typed: string): TypedHex {
  const name = withoutDetails(typed);
  const [hex, ...others] = hexesLike(map, name);
  if (hex && others.length === 0) return { hex, sure: isSure(map, hex, name) };
  if (!hex) {
    const city = mostAlike(
      name,
      Object.keys(map.cities).flatMap((it) => cityNames(map, it)),
    );
    throw new Denial(spaced([say("typed.unknown-place", { typed }), city && say("typed.did-you-mean", { city })]));
  }
  const cities = oneOf([hex, ...others].slice(0, MOST_NAMED).map((city) => hexName(map, city)));
  throw new Denial(say("typed.ambiguous", { typed, cities }));
}

export function readCity(map: GameMap, typed: string): TypedHex {
  const read = readHex(map, typed);
  if (!map.cities[read.hex]) throw new Denial(say("refusal.not-a-city", { hex: read.hex }));
  return read;
}

export function findHex(map: GameMap, typed: string): Hex {
  return readHex(map, typed).hex;
}

export function findCity(map: GameMap, typed: string): Hex {
  return readCity(map, typed).hex;
}

/** The items that fit what has been typed so far, best fit first, or else those that it misspells. */
export function narrowed<T>(items: readonly T[], typed: string, namesOf: (item: T) => readonly string[]): T[] {
  const wanted = withoutDetails(typed);
  if (wanted === "") return [...items];
  const fitting = items
    .map((item) => ({ item, fit: Math.max(...namesOf(item).map((name) => fit(wanted, name))) }))
    .filter((candidate) => candidate.fit > 0)
    .toSorted((a, b) => b.fit - a.fit)
    .map(({ item }) => item);
  return fitting.length > 0 ? fitting : nearMisses(wanted, items, namesOf);
}

function cityFit(map: GameMap, hex: Hex, typed: string): number {
  return Math.max(...cityNames(map, hex).map((name) => fit(typed, name)));
}

function isSure(map: GameMap, hex: Hex, typed: string): boolean {
  if (coordinateOf(map, typed) || cityFit(map, hex, typed) === 3) return true;
  const begun = Object.keys(map.cities).filter((city) => cityFit(map, city, typed) === 2);
  return begun.length === 1 && fold(typed).length >= SHORTEST_SURE_BEGINNING;
}
