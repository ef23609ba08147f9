import { pick } from "../../engine/dice.ts";
import { must } from "../../engine/lists.ts";
import { makeRules } from "../../engine/rules.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { DEFAULT_MAP, isMadeFor, mapsFor } from "../../formats/box.ts";
import { deckSizeProblem } from "../../formats/map-checks.ts";
import { fold } from "../../util/strings.ts";
import { refused } from "../refusals.ts";
import type { Actor, Viewer, World } from "../world.ts";

export const RANDOM_MAP = "random";
const MOST_CUSTOM_MAPS = 15;

export function mapsOn(world: World, viewer: Pick<Viewer, "guildId">): GameMap[] {
  return [...world.box.maps, ...uploadedMaps(world, viewer)];
}

/** The server's own maps, for someone who may change them. */
export function managedMaps(world: World, actor: Actor): GameMap[] {
  requireManager(actor);
  return uploadedMaps(world, actor);
}

export function requireManager({ manager }: Actor): void {
  if (!manager) throw refused({ code: "permission.manager" });
}

function uploadedMaps({ store }: World, { guildId }: Pick<Viewer, "guildId">): GameMap[] {
  return store.maps.customMaps(guildId);
}

/** The map with an id, a random one, or with no id the server's usual one. */
export function chooseMap(world: World, viewer: Pick<Viewer, "guildId">, id?: string): GameMap {
  const maps = mapsOn(world, viewer);
  const wanted = id ?? world.store.preferences.server(viewer.guildId).map;
  const map = wanted === RANDOM_MAP ? pick(maps, world.dice) : maps.find((it) => it.id === wanted);
  if (!map && id !== undefined) throw refused({ code: "map.withdrawn" });
  return map ?? must(maps.find((it) => it.id === DEFAULT_MAP));
}

/** Offers a map in one server. It replaces the server's own map of the same id. */
export function uploadMap(world: World, actor: Actor, map: GameMap): void {
  const { store, box } = world;
  const others = managedMaps(world, actor).filter(({ id }) => id !== map.id);
  const clashes = (other: GameMap): boolean => other.id === map.id || fold(other.name) === fold(map.name);
  if (map.id === RANDOM_MAP || [...box.maps, ...others].some(clashes)) throw refused({ code: "map.taken" });
  if (others.length >= MOST_CUSTOM_MAPS) throw refused({ code: "map.too-many", limit: MOST_CUSTOM_MAPS });
  store.maps.offer(actor.guildId, map);
}

export function removeMap(world: World, actor: Actor, id: string): GameMap {
  const map = managedMaps(world, actor).find((it) => it.id === id);
  if (!map) throw refused({ code: "map.withdrawn" });
  world.store.maps.withdraw(actor.guildId, id);
  return map;
}

/** The same for two versions of a map that play alike, whatever their names and decoration. */
export function layoutOf({ id, terrain, cities, tiles, deck }: GameMap): string {
  return JSON.stringify([id, terrain, Object.keys(cities).toSorted(), tiles, deck]);
}

/** The map as the server offers it now, unless it was removed or replaced by another. */
export function offeredAs(world: World, viewer: Viewer, map: GameMap): GameMap | undefined {
  return mapsOn(world, viewer).find((offered) => layoutOf(offered) === layoutOf(map));
}

/** The server's usual map if it is made for this many, and otherwise one that is. */
export function usualMapFor(world: World, guildId: string, seats: number): GameMap {
  const usual = chooseMap(world, { guildId });
  const fits = isMadeFor(usual, seats) && !deckSizeProblem(usual.deck ?? world.box.deck, makeRules(seats));
  return fits ? usual : pick(mapsFor(world.box, seats), world.dice);
}
