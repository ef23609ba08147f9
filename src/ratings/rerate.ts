import { groupBy } from "../engine/lists.ts";
import type { Result, World } from "../games/index.ts";
import { rateGame } from "./rate.ts";

/** Few enough that one batch never keeps an interaction waiting. */
const GAMES_PER_BATCH = 25;

/** Has a server's games rated again from a corrected one on. The alarm holds the place, so a kill loses nothing. */
export function scheduleRerating({ store, now }: World, { guildId, sequence }: Result): void {
  const from = store.results.hasEverySkill(guildId) ? sequence : 1;
  const pending = store.alarms.get("rerate", guildId)?.count ?? from;
  store.alarms.set("rerate", guildId, now(), Math.min(from, pending));
}

export function rerateBatch({ store, now }: World, guildId: string, from: number): void {
  const batch = store.results.ratedFrom(guildId, from, GAMES_PER_BATCH);
  for (const game of groupBy(batch, ({ sequence }) => sequence).values()) rateGame(store, game);
  const next = from + GAMES_PER_BATCH;
  if (next < store.results.nextSequence(guildId)) store.alarms.set("rerate", guildId, now(), next);
}
