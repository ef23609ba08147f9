import { must } from "../engine/lists.ts";
import type { Place, Viewer, World } from "../games/index.ts";
import { isInAudience } from "../games/index.ts";
import { type Competition, isLeague } from "./admission.ts";
import { withdrawalOf } from "./tournaments/field.ts";

/** A competition is seen by those who see its channel, and by those who take part. For others it does not exist. */
export function maySee(world: World, viewer: Viewer, competition: Competition): boolean {
  const { guildId } = competition;
  const audience = { guildId, place: placeOf(competition), players: [] };
  // Its people are looked up only when the channel is not enough.
  return (
    isInAudience(audience, viewer) ||
    isInAudience({ guildId, place: null, players: peopleIn(world, competition) }, viewer)
  );
}

/** Whoever sees this sees the competition. */
export function placeOf({ channelId }: Competition): Place {
  return { channelId, parentId: null, hidden: false };
}

/** Whether someone has ever been entered in a tournament, or in any division of a league. */
export function hasTakenPart({ store: { tournaments } }: World, competition: Competition, userId: string): boolean {
  return tournaments
    .entriesOf(userId)
    .some(
      ({ tournamentId }) =>
        competition.id === (isLeague(competition) ? tournaments.get(tournamentId)?.division?.leagueId : tournamentId),
    );
}

/** A league's members and players see all its divisions. */
export function peopleIn(world: World, competition: Competition): string[] {
  const { tournaments, leagues } = world.store;
  const entrants = ({ id }: { id: number }): string[] =>
    tournaments.entrants(id).flatMap((it) => (it.userId && !withdrawalOf(it) ? [it.userId] : []));
  if (isLeague(competition)) {
    const { id, season } = competition;
    return [...leagues.members(id).map(({ userId }) => userId), ...tournaments.divisions(id, season).flatMap(entrants)];
  }
  const { division } = competition;
  return division ? peopleIn(world, must(leagues.get(division.leagueId), "league")) : entrants(competition);
}
