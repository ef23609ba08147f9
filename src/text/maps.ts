import type { GameMap } from "../engine/vocabulary.ts";
import { fold } from "../util/strings.ts";
import { Denial } from "./denial.ts";
import { CATALOGUES, LANGUAGES } from "./languages.ts";
import { bestFits, withoutDetails } from "./matching.ts";
import { mapName } from "./names.ts";
import { oneOf, say } from "./phrase.ts";
import { asPlain } from "./wording.ts";

/** All that someone might type for a map. */
export function mapAliases(map: GameMap): string[] {
  return [map.id, ...LANGUAGES.map((language) => asPlain(mapName(map), language))];
}

export function meansRandom(typed: string): boolean {
  return Object.values(CATALOGUES).some((words) => fold(words["map.random"]) === fold(withoutDetails(typed)));
}

/** The map that someone named, by its id or its name. */
export function findMap(maps: readonly GameMap[], typed: string): GameMap {
  const exact = maps.find(({ id }) => id === typed);
  const [map, ...others] = exact ? [exact] : bestFits(withoutDetails(typed), maps, mapAliases);
  if (map && others.length === 0) return map;
  throw new Denial(say("map.unknown", { typed, maps: oneOf((map ? [map, ...others] : maps).map(mapName)) }));
}

/** Whether typing a new map's id or name would, in some language, mean another of these. */
export function isNameTaken(maps: readonly GameMap[], { id, name }: GameMap): boolean {
  const taken = maps
    .filter((other) => other.id !== id)
    .flatMap(mapAliases)
    .map(fold);
  return [id, name].some((typed) => meansRandom(typed) || taken.includes(fold(typed)));
}
