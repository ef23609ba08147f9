import { rating as newRating, ordinal, rate } from "openskill";
import { groupBy, must } from "../engine/lists.ts";
import type { Result } from "../store/results.ts";
import type { Store } from "../store/store.ts";

/** Shown ratings start at 1000. They use openskill's cautious estimate, so they climb as it grows surer. */
function shown(skill: { mu: number; sigma: number }): number {
  return Math.round(1000 + 20 * ordinal(skill));
}

/** Counts one game's results. It runs in the transaction that ends the game, and so exactly once. */
export function rateGame({ results }: Store, outcome: readonly Result[]): void {
  const rated = outcome.filter((result) => result.rated);
  if (rated.length < 2) return;
  const before = rated.map(({ guildId, userId }) => results.ratingOf(guildId, userId) ?? { ...newRating(), games: 0 });
  const after = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: rated.map(({ place }) => place) },
  );
  for (const [n, result] of rated.entries()) {
    const { guildId, userId, name } = result;
    const old = must(before[n]);
    const { mu, sigma } = must(after[n]?.[0]);
    const rating = shown({ mu, sigma });
    results.saveRating({ guildId, userId, name, mu, sigma, rating, games: old.games + 1 });
    results.save({ ...result, ratingBefore: shown(old), ratingAfter: rating });
  }
}

/** Works a server's ratings out again from all its results, after one of them was corrected. */
export function rerate(store: Store, guildId: string): void {
  store.results.clearRatings(guildId);
  for (const game of groupBy(store.results.ratedInOrder(guildId), ({ matchId }) => matchId).values())
    rateGame(store, game);
}
