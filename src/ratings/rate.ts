import { rating as newRating, ordinal, rate } from "openskill";
import { must } from "../engine/lists.ts";
import type { RatingBound, Result } from "../games/index.ts";
import { NEW_RATING } from "../store/people/ratings.ts";
import type { Store } from "../store/store.ts";

interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** Shown ratings start at 1000. They use openskill's cautious estimate, so they climb as it grows surer. */
function shown(skill: Skill): number {
  return Math.round(NEW_RATING + 20 * ordinal(skill));
}

/** Rates one game from the skills that its people's earlier games left them with. It can be done again at any time. */
export function rateGame({ results, ratings }: Store, game: readonly Result[]): void {
  const rated = game.filter((result) => result.rated).toSorted((a, b) => a.seat - b.seat);
  if (rated.length < 2) return;
  const before = rated.map((result): Skill => {
    const earlier = results.ratedBefore(result, result.sequence);
    return earlier ? { mu: must(earlier.mu), sigma: must(earlier.sigma) } : newRating();
  });
  const after = rate(
    before.map((skill) => [{ ...skill }]),
    { rank: rated.map(({ place }) => place) },
  );
  for (const [n, result] of rated.entries()) {
    const { guildId, userId, name, sequence, bound } = result;
    const old = must(before[n]);
    const { mu, sigma } = bounded(old, must(after[n]?.[0]), bound);
    const rating = shown({ mu, sigma });
    results.save({ ...result, mu, sigma, ratingBefore: shown(old), ratingAfter: rating });
    // While a server is rated again, its leaderboard should not run through history.
    if (results.ratedBefore(result, Number.MAX_SAFE_INTEGER)?.sequence !== sequence) continue;
    const current = ratings.get(guildId, userId);
    const first = result.ratingAfter === null;
    const games = (current?.games ?? 0) + Number(first);
    ratings.save({ guildId, userId, name: first ? name : (current?.name ?? name), mu, sigma, rating, games });
  }
}

/** A game that would move the shown rating the wrong way leaves it alone. */
function bounded(old: Skill, fresh: Skill, bound: RatingBound | null): Skill {
  const change = ordinal(fresh) - ordinal(old);
  const wrong = bound === "no-change" || (bound === "no-gain" && change > 0) || (bound === "no-loss" && change < 0);
  return wrong ? old : fresh;
}
