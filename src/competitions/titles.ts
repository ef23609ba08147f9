import type { Viewer, World } from "../games/index.ts";
import { factsOf } from "./tournaments/entries.ts";
import { championsOf } from "./tournaments/field.ts";
import type { Entrant, Tournament } from "./tournaments/types.ts";

/** One person's win of a tournament or of a league's season. */
export interface Title extends Pick<Entrant, "userId" | "name"> {
  readonly tournament: Pick<Tournament, "id" | "name" | "division">;
}

/** A server's titles, or those of some of its people. Oldest first. */
export function titlesOn(world: World, { guildId }: Viewer, userIds?: readonly string[]): Title[] {
  return world.store.tournaments.withTitle(guildId, userIds).flatMap((found) => {
    const facts = factsOf(world, found);
    const champions = championsOf(facts);
    const tournament = { id: found.id, name: found.name, division: found.division };
    return facts.entrants
      .filter(({ id, userId }) => champions.includes(id) && (!userIds || userIds.some((it) => it === userId)))
      .map(({ userId, name }) => ({ userId, name, tournament }));
  });
}
