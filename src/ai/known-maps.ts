import { LRUCache } from "lru-cache";
import type { GameMap } from "../engine/vocabulary.ts";

const knownMaps = new LRUCache<string, GameMap>({ max: 20 });

/** A worker gets a fresh copy of the map with every question, but what is worked out about a map is kept by object. */
export function withKnownMap<T extends { readonly map: GameMap }>(position: T): T {
  const key = JSON.stringify(position.map);
  const map = knownMaps.get(key) ?? position.map;
  knownMaps.set(key, map);
  return { ...position, map };
}
