import { groupBy, maxBy, must } from "../../engine/lists.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { layoutOf } from "../maps/catalogue.ts";
import type { World } from "../world.ts";
import type { Result } from "./types.ts";

export interface SoloBest {
  readonly map: GameMap;
  readonly score: number;
}

/** A person's best solo total on each map, among the games that finished before `sequence`. */
export function soloBests(
  { store }: World,
  { userId, guildId }: Pick<Result, "userId" | "guildId">,
  sequence = Number.MAX_SAFE_INTEGER,
): SoloBest[] {
  const bests = store.results
    .soloBests(userId, guildId, sequence)
    .map(({ board, score }) => ({ map: store.maps.get(board), score }));
  return [...groupBy(bests, ({ map }) => layoutOf(map)).values()].map((alike) =>
    must(maxBy(alike, ({ score }) => score)),
  );
}
