// The maps that a server can choose from.
import { pick } from "../../engine/dice.ts";
import { must } from "../../engine/lists.ts";
import { makeRules } from "../../engine/rules.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { DEFAULT_MAP, isMadeFor, mapsFor } from "../../formats/box.ts";
import { deckSizeProblem } from "../../formats/map-checks.ts";
import { fold } from "../../util/strings.ts";
import { hashOf } from "../people/links.ts";
import { refused } from "../refusals.ts";
import type { Actor, Viewer, World } from "../world.ts";

export const RANDOM_MAP = "random";
const MOST_CUSTOM_MAPS = 15;

type InServer = Pick<Viewer, "guildId">;

export function mapsOn(world: World, viewer: InServer): GameMap[] {
  return [...world.box.maps, ...ownMaps(world, viewer)];
}

/** The server's own maps, for someone who may change them. */
export function managedMaps(world: World, actor: Actor): GameMap[] {
  requireManager(actor);
  return ownMaps(world, actor);
}

export function requireManager({ manager }: Actor): void {
  if (!manager) throw refused({ code: "permission.manager" });
}

/** The map with an id, a random one, or with no id the server's usual one. */
export function chooseMap(world: World, viewer: InServer, id?: string): GameMap {
  const maps = mapsOn(world, viewer);
  const wanted = id ?? world.store.preferences.server(viewer.guildId).map;
  const map = wanted === RANDOM_MAP ? pick(maps, world.dice) : maps.find((it) => it.id === wanted);
  if (!map && id !== undefined) throw refused({ code: "map.withdrawn" });
  return map ?? must(maps.find((it) => it.id === DEFAULT_MAP));
}

/** Who drew one of the server's maps, if they wished to be credited. */
export function authorOf({ store }: World, { guildId }: Viewer, id: string): string | null {
  return store.maps.authorOf(guildId, id);
}

/** The server's own map that a new one would replace. It refuses one that cannot be added at all. */
export function replacedBy(world: World, viewer: InServer, map: GameMap): GameMap | undefined {
  const own = ownMaps(world, viewer);
  const others = own.filter(({ id }) => id !== map.id);
  const clashes = (other: GameMap): boolean => other.id === map.id || fold(other.name) === fold(map.name);
  if (map.id === RANDOM_MAP || [...world.box.maps, ...others].some(clashes)) throw refused({ code: "map.taken" });
  return own.find(({ id }) => id === map.id);
}

export function requireRoom(world: World, viewer: InServer): void {
  if (ownMaps(world, viewer).length >= MOST_CUSTOM_MAPS)
    throw refused({ code: "map.too-many", limit: MOST_CUSTOM_MAPS });
}

/** Only if the map is still the one with that stamp. A server that loses its usual map goes back to the default. */
export function removeMap(world: World, actor: Actor, id: string, stamp: string): GameMap {
  const { maps, preferences } = world.store;
  const map = managedMaps(world, actor).find((it) => it.id === id);
  if (!map) throw refused({ code: "map.withdrawn" });
  if (stampOf(map) !== stamp) throw refused({ code: "map.changed" });
  maps.withdraw(actor.guildId, id);
  const server = preferences.server(actor.guildId);
  if (server.map === id) preferences.saveServer({ ...server, map: DEFAULT_MAP });
  return map;
}

/** Goes with a confirmation, which then holds only for what it showed. */
export function stampOf(shown: object): string {
  return hashOf(JSON.stringify(shown)).slice(0, 8);
}

/** The same for two versions of a map that play alike, whatever their names and decoration. */
export function layoutOf({ id, terrain, cities, tiles, deck }: GameMap): string {
  return JSON.stringify([id, terrain, Object.keys(cities).toSorted(), tiles, deck]);
}

/** A game's map as the server offers it now, unless it was removed or replaced. The server's cards may have changed. */
export function offeredAs(world: World, viewer: Viewer, map: GameMap): GameMap | undefined {
  const played = layoutOf(map);
  return mapsOn(world, viewer).find(
    (offered) => layoutOf({ ...offered, deck: offered.deck ?? map.deck, tiles: offered.tiles ?? map.tiles }) === played,
  );
}

/** The server's usual map if it is made for this many, and otherwise one that is. */
export function usualMapFor(world: World, guildId: string, seats: number): GameMap {
  const usual = chooseMap(world, { guildId });
  const fits = isMadeFor(usual, seats) && !deckSizeProblem(usual.deck ?? world.box.deck, makeRules(seats));
  return fits ? usual : pick(mapsFor(world.box, seats), world.dice);
}

function ownMaps({ store }: World, { guildId }: InServer): GameMap[] {
  return store.maps.customMaps(guildId);
}
