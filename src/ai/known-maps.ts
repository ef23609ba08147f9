import { LRUCache } from "lru-cache";
import { type Board, boardOf } from "../engine/board.ts";
import type { Position } from "../engine/game.ts";
import type { GameMap } from "../engine/vocabulary.ts";

const knownMaps = new LRUCache<string, GameMap>({ max: 20 });

/** A worker gets a fresh copy of the map with every question, but what is worked out about a map is kept by object. */
export function withKnownMap<T extends { readonly map: GameMap }>(position: T): T {
  const key = JSON.stringify(position.map);
  const map = knownMaps.get(key) ?? position.map;
  knownMaps.set(key, map);
  return { ...position, map };
}

/** Caches a result that depends only on the map and on the price of its terrain. */
export function cachedByMap<T>(compute: (position: Position) => T): (position: Position) => T {
  const cache = new WeakMap<Board, { readonly prices: string; readonly result: T }>();
  return (position) => {
    const board = boardOf(position.map);
    const prices = JSON.stringify(position.rules.terrainPrice);
    const known = cache.get(board);
    if (known?.prices === prices) return known.result;
    const result = compute(position);
    cache.set(board, { prices, result });
    return result;
  };
}
