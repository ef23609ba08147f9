import { pick } from "../engine/dice.ts";
import { must } from "../engine/lists.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { DEFAULT_MAP } from "../formats/box.ts";
import { Denial } from "../text/denial.ts";
import { CATALOGUES } from "../text/languages.ts";
import { bestFits, withoutDetails } from "../text/matching.ts";
import { mapAliases, mapName } from "../text/names.ts";
import { oneOf, say } from "../text/phrase.ts";
import { fold } from "../util/strings.ts";
import type { World } from "./world.ts";

export const RANDOM_MAP = "random";
const MOST_CUSTOM_MAPS = 15;

export function mapsOn({ box, store }: World, guildId: string): GameMap[] {
  return [...box.maps, ...store.maps.customMaps(guildId)];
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

/** The map for a new game: the one named, a random one, or the server's usual one. */
export function chooseMap(world: World, guildId: string, typed: string | undefined): GameMap {
  const maps = mapsOn(world, guildId);
  const usual = world.store.preferences.server(guildId).map;
  if (meansRandom(typed ?? usual)) return pick(maps, world.dice);
  if (typed !== undefined) return findMap(maps, typed);
  return maps.find(({ id }) => id === usual) ?? must(maps.find(({ id }) => id === DEFAULT_MAP));
}

/** Offers a map in one server. It replaces the server's own map of the same id. */
export function uploadMap(world: World, guildId: string, map: GameMap): void {
  const { store, box } = world;
  store.transaction(() => {
    const others = store.maps.customMaps(guildId).filter(({ id }) => id !== map.id);
    const names = [map.id, map.name];
    const clashes = (other: GameMap): boolean => other.id === map.id || fold(other.name) === fold(map.name);
    if (names.some(meansRandom) || [...box.maps, ...others].some(clashes)) throw new Denial(say("map.taken"));
    if (others.length >= MOST_CUSTOM_MAPS) throw new Denial(say("map.too-many", { limit: MOST_CUSTOM_MAPS }));
    store.maps.offer(guildId, map);
  });
}

export function removeMap({ store }: World, guildId: string, typed: string): GameMap {
  return store.transaction(() => {
    const maps = store.maps.customMaps(guildId);
    if (maps.length === 0) throw new Denial(say("map.none-uploaded"));
    const map = findMap(maps, typed);
    store.maps.withdraw(guildId, map.id);
    return map;
  });
}
