import { LRUCache } from "lru-cache";
import type { GameMap } from "../../engine/vocabulary.ts";

const maps = new LRUCache<string, GameMap>({ max: 32 });

/** Each job brings its own copy of the map. Swapping it for an equal one seen before saves surveying it again. */
export function withKnownMap<T extends { readonly map: GameMap }>(holder: T): T {
  const key = JSON.stringify(holder.map);
  const map = maps.get(key) ?? holder.map;
  maps.set(key, map);
  return { ...holder, map };
}
