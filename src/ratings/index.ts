import type { Door, Listener, Viewer, World } from "../games/index.ts";
import { makeDoor } from "../games/index.ts";
import type { Career, Rating } from "../store/results.ts";
import { rateGame, rerate } from "./rate.ts";

export interface Stats extends Career {
  readonly rating: Rating | undefined;
  readonly soloBests: readonly { readonly mapId: string; readonly score: number }[];
}

const REQUESTS = {
  leaderboard: ({ store }: World, { guildId }: Viewer): Rating[] => store.results.leaderboard(guildId),
  stats: ({ store: { results } }: World, { guildId }: Viewer, userId: string): Stats => ({
    ...results.career(userId, guildId),
    rating: results.ratingOf(guildId, userId),
    soloBests: results.soloBests(userId, guildId),
  }),
};

export type Ratings = Door<typeof REQUESTS, never>;

export function openRatings(world: World): Ratings {
  return makeDoor(world, REQUESTS);
}

export const RATINGS_LISTENER: Listener = {
  hear({ store }, event) {
    if (event.type === "placed") rateGame(store, store.results.ofMatch(event.matchId));
    if (event.type === "corrected") rerate(store, event.guildId);
  },
};
