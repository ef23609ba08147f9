import { boardOf } from "../../engine/board.ts";
import type { GameMap, Hex } from "../../engine/vocabulary.ts";
import { Denial } from "../../text/denial.ts";
import { bestFits, closest, fit, withoutDetails } from "../../text/matching.ts";
import { hexName } from "../../text/names.ts";
import { oneOf, say, spaced } from "../../text/phrase.ts";

const MOST_NAMED = 6;

/** The hexes that typed text could mean: a coordinate in any case, or a city by its name, a part of it, or its label. */
export function hexesLike(map: GameMap, typed: string): Hex[] {
  const name = withoutDetails(typed);
  const coordinate = name.normalize("NFKC").toUpperCase();
  if (boardOf(map).at.has(coordinate)) return [coordinate];
  return name === "" ? [] : bestFits(name, Object.keys(map.cities), (hex) => [hexName(map, hex)]);
}

export function findHex(map: GameMap, typed: string): Hex {
  const [hex, ...others] = hexesLike(map, typed);
  if (hex && others.length === 0) return hex;
  if (!hex) {
    const city = closest(typed, Object.values(map.cities));
    throw new Denial(spaced([say("typed.unknown-place", { typed }), city && say("typed.did-you-mean", { city })]));
  }
  const cities = oneOf([hex, ...others].slice(0, MOST_NAMED).map((city) => hexName(map, city)));
  throw new Denial(say("typed.ambiguous", { typed, cities }));
}

export function findCity(map: GameMap, typed: string): Hex {
  const hex = findHex(map, typed);
  if (!map.cities[hex]) throw new Denial(say("refusal.not-a-city", { hex }));
  return hex;
}

/** The items that fit what has been typed so far, best fit first. */
export function narrowed<T>(items: readonly T[], typed: string, namesOf: (item: T) => readonly string[]): T[] {
  const wanted = withoutDetails(typed);
  if (wanted === "") return [...items];
  return items
    .map((item) => ({ item, fit: Math.max(...namesOf(item).map((name) => fit(wanted, name))) }))
    .filter((candidate) => candidate.fit > 0)
    .toSorted((a, b) => b.fit - a.fit)
    .map(({ item }) => item);
}
