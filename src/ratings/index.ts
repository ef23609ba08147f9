import type { AlarmHandlers, Door, Listener, SoloBest, Viewer, World } from "../games/index.ts";
import { makeDoor, offeredAs, platformIdSchema, query, soloBests } from "../games/index.ts";
import { rateGame } from "./rate.ts";
import { rerateBatch, scheduleRerating } from "./rerate.ts";
import type { Career, Rating } from "./types.ts";

export interface Stats extends Career {
  readonly rating: Rating | undefined;
  /** `offered` is false for a map that has since been removed or replaced. */
  readonly soloBests: readonly (SoloBest & { readonly offered: boolean })[];
}

export const RATING_REQUESTS = {
  leaderboard: query(({ store }: World, { guildId }: Viewer): Rating[] => store.ratings.leaderboard(guildId)),
  /** The games that a rating rests on. */
  ratedCareer: query(
    ({ store }: World, { guildId }: Viewer, userId: string): Career => store.results.career(userId, guildId, true),
    platformIdSchema,
  ),
  stats: query(stats, platformIdSchema),
};

export type Ratings = Door<typeof RATING_REQUESTS>;

export function openRatings(world: World): Ratings {
  return makeDoor(world, RATING_REQUESTS);
}

export const RATINGS_LISTENER: Listener = {
  hear(world, event) {
    const { store } = world;
    if (event.type === "placed") rateGame(store, store.results.ofMatch(event.matchId));
    if (event.type === "corrected") {
      const [result] = store.results.ofMatch(event.matchId);
      if (result) scheduleRerating(world, result);
    }
    if (event.type === "renamed") {
      const rating = store.ratings.get(event.guildId, event.userId);
      if (rating) store.ratings.save({ ...rating, name: event.name });
    }
  },
};

export const RATING_ALARMS = {
  rerate: (world, { subject, count }) => rerateBatch(world, subject, count),
} satisfies AlarmHandlers;

function stats(world: World, viewer: Viewer, userId: string): Stats {
  const { guildId } = viewer;
  return {
    ...world.store.results.career(userId, guildId, false),
    rating: world.store.ratings.get(guildId, userId),
    soloBests: soloBests(world, { userId, guildId }).map((best) => ({
      ...best,
      offered: offeredAs(world, viewer, best.map) !== undefined,
    })),
  };
}
