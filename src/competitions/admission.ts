import type { Someone, World } from "../games/index.ts";
import type { League } from "./leagues/types.ts";
import { refused } from "./refusals.ts";
import type { Tournament } from "./tournaments/types.ts";
import type { Removal } from "./types.ts";

// Who may enter a tournament or join a league. Blocks do not count here, or anyone could keep a rival out.

export type Competition = Tournament | League;

export interface Application {
  readonly userId: string;
  /** How many other people hold a place. */
  readonly others: number;
  /** An organiser asks on their behalf. */
  readonly byOrganiser?: boolean;
}

/** Every way into an entry or a membership passes here. */
export function checkAdmission(world: World, competition: Competition, application: Application): void {
  const { userId, others, byOrganiser } = application;
  const { id, rules } = competition;
  if (removalsFor(world, competition).get(id, world.store.blocks.markOf(userId)))
    throw refused(byOrganiser ? { code: "removal.theirs", userId } : { code: "removal.own" });
  if (others >= rules.cap)
    throw refused({ code: isLeague(competition) ? "league.full" : "tournament.full", limit: rules.cap });
}

/** Keeps someone out until an organiser lets them back in, even if they have their data erased. */
export function keepOut(world: World, competition: Competition, { userId, name }: Someone): Removal {
  const removal = { competitionId: competition.id, mark: world.store.blocks.markOf(userId), userId, name };
  removalsFor(world, competition).add(removal);
  return removal;
}

/** Ends a removal and returns it. One that has already been lifted is refused. */
export function liftRemoval(world: World, competition: Competition, mark: string): Removal {
  const removals = removalsFor(world, competition);
  const removal = removals.get(competition.id, mark);
  if (!removal) throw refused({ code: "removal.lifted" });
  removals.lift(competition.id, mark);
  return removal;
}

export function removalsFor({ store }: World, competition: Competition): World["store"]["leagues"]["removals"] {
  return (isLeague(competition) ? store.leagues : store.tournaments).removals;
}

export function isLeague(competition: Competition): competition is League {
  return "season" in competition;
}
