import { isDeepStrictEqual } from "node:util";
import { must } from "../engine/lists.ts";
import type { World } from "../games/index.ts";
import { tell } from "../games/index.ts";
import { reviewChampions } from "./honours/review.ts";
import { changeLeague, showLeague, struckOff } from "./leagues/records.ts";
import { announceStruckOff, scheduleIfReady } from "./leagues/seasons.ts";
import { factsOf, hasEnded } from "./tournaments/entries.ts";
import { championsOf, entrantsFrom, fieldOf } from "./tournaments/field.ts";
import type { Tournament } from "./tournaments/types.ts";

/** What people have been told follows from a tournament's or a division's results. */
interface Consequences {
  readonly champions: readonly number[];
  /** The people who are not to play on. */
  readonly out: readonly string[];
}

/** Runs a change to a result, then announces whom it has put out or brought back, and the standings if they were final. */
export function announceChanges<T>(world: World, tournament: Tournament, change: () => T): T {
  const before = consequencesOf(world, tournament);
  const result = change();
  const after = consequencesOf(world, tournament);
  const { tournaments, outbox } = world.store;
  const { id, name, round, status, division } = tournament;
  const back = before.out.filter((userId) => !after.out.includes(userId));
  const out = after.out.filter((userId) => !before.out.includes(userId));
  const quiet = isDeepStrictEqual(before.champions, after.champions);
  if (!quiet) reviewChampions(world, tournament.guildId);
  const welcome = (userId: string): void =>
    tell(world, tournament, { code: "tournament.back", name, userId }, [userId]);

  if (division) {
    const { leagueId, season } = division;
    changeLeague(world, leagueId, (league) => {
      scheduleIfReady(world, league);
      for (const userId of back) welcome(userId);
      announceStruckOff(world, league, out);
      if (back.length + out.length > 0) showLeague(world, league);
    });
    if (tournaments.divisions(leagueId, season).every(hasEnded))
      outbox.post(tournament, { kind: "season-over", leagueId, season, quiet });
  } else if (status === "running") {
    const field = fieldOf(factsOf(world, tournament));
    for (const userId of back) if (field.some(({ entrant }) => entrant.userId === userId)) welcome(userId);
    for (const userId of out) tell(world, tournament, { code: "tournament.dropped", name, userId }, [userId]);
  } else if (status === "over") outbox.post(tournament, { kind: "standings", tournamentId: id, round });
  return result;
}

function consequencesOf(world: World, tournament: Tournament): Consequences {
  const { division } = tournament;
  const facts = factsOf(world, tournament);
  const out = division
    ? struckOff(world, must(world.store.leagues.get(division.leagueId), "league"))
    : entrantsFrom(facts, []).flatMap(({ userId, dropped }) => (userId && dropped ? [userId] : []));
  return { champions: championsOf(facts), out };
}
