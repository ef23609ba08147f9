import type { Viewer, World } from "../games/index.ts";
import { maySee } from "./audience.ts";
import { factsOf } from "./tournaments/entries.ts";
import { championsOf } from "./tournaments/field.ts";
import type { Entrant, Tournament } from "./tournaments/types.ts";

/** One person's win of a tournament or of a league's season. */
export interface Title extends Pick<Entrant, "userId" | "name"> {
  /** Null where the viewer may not see it. Like a rating, the title itself is known to the whole server. */
  readonly tournament: Pick<Tournament, "id" | "name" | "division"> | null;
}

/** A server's titles, or those of some of its people. Oldest first. */
export function titlesOn(world: World, viewer: Viewer, userIds?: readonly string[]): Title[] {
  return world.store.tournaments
    .withTitle(viewer.guildId, userIds)
    .flatMap((found) => titlesOf(world, viewer, found))
    .filter(({ userId }) => !userIds || userIds.some((it) => it === userId));
}

export function titlesOf(world: World, viewer: Viewer, found: Tournament): Title[] {
  const facts = factsOf(world, found);
  const champions = championsOf(facts);
  const tournament = maySee(world, viewer, found) ? { id: found.id, name: found.name, division: found.division } : null;
  return facts.entrants
    .filter(({ id }) => champions.includes(id))
    .map(({ userId, name }) => ({ userId, name, tournament }));
}
