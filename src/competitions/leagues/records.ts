import { must } from "../../engine/lists.ts";
import type { Viewer, World } from "../../games/index.ts";
import { maySee } from "../audience.ts";
import { reviewChampions } from "../honours/review.ts";
import { refused } from "../refusals.ts";
import { factsOf } from "../tournaments/entries.ts";
import { divisionExit, type Exit, standingsFrom } from "../tournaments/field.ts";
import type { Standing } from "../tournaments/standings.ts";
import type { Tournament } from "../tournaments/types.ts";
import type { Fate } from "./ladder.ts";
import { fatesOf } from "./ladder.ts";
import type { League, LeagueMember } from "./types.ts";

/** Loads a league, lets `change` alter it and saves it, all in one transaction. */
export function changeLeague<T>(world: World, id: number, change: (league: League) => T): T {
  const { store } = world;
  return store.transaction(() => {
    const league = store.leagues.get(id);
    if (!league) throw refused({ code: "league.gone" });
    const { status } = league;
    const result = change(league);
    if (league.status !== status) reviewChampions(world, league.guildId);
    store.leagues.save(league);
    return result;
  });
}

/** Every look at a league begins here. */
export function findLeague(world: World, viewer: Viewer, id: number): League {
  const league = world.store.leagues.get(id);
  if (!league || !maySee(world, viewer, league)) throw refused({ code: "league.gone" });
  return league;
}

/** `changeLeague` at someone's request, for a league that has seasons ahead of it. Its post follows. */
export function changeOpenLeague<T>(world: World, viewer: Viewer, id: number, change: (league: League) => T): T {
  return changeLeague(world, findLeague(world, viewer, id).id, (league) => {
    if (!goesOn(league)) throw refused({ code: "league.has-ended" });
    showLeague(world, league);
    return change(league);
  });
}

export function goesOn({ status }: Pick<League, "status">): boolean {
  return status === "waiting" || status === "running";
}

export function showLeague({ store }: World, league: League): void {
  store.outbox.refresh(league, { kind: "league", leagueId: league.id });
}

export interface LeagueStanding extends Standing {
  /** What happens to them if the season ends like this. */
  readonly fate: Fate;
  /** Why their fate is to be out. */
  readonly exit: Exit | undefined;
}

/** The standings of one of a season's divisions, which are given from the highest. */
export function divisionStandings(world: World, divisions: readonly Tournament[], index: number): LeagueStanding[] {
  const facts = factsOf(world, must(divisions[index], "division"));
  const rows = standingsFrom(facts).map((row) => ({ ...row, exit: divisionExit(row.entrant, facts.tables) }));
  // A division is as large as its cap.
  const fates = fatesOf(
    rows.map(({ exit }) => exit !== undefined),
    divisions[index - 1]?.rules.cap,
    divisions[index + 1]?.rules.cap,
  );
  // Someone who leaves the league changes nobody else's fate, which may have been announced already.
  return rows.map((row, rank) => {
    const last = row.entrant.acts.at(-1);
    const exit = row.exit ?? (last?.kind === "departed" ? last.why : undefined);
    return { ...row, exit, fate: exit ? "out" : must(fates[rank]) };
  });
}

/** Those who are to play in the next season, in the order of joining. */
export function membersOf(world: World, league: League): LeagueMember[] {
  const out = new Set(struckOff(world, league));
  return world.store.leagues.members(league.id).filter(({ userId }) => !out.has(userId));
}

/** Between two seasons: the members whom their forfeits in the last keep out of the next. */
export function struckOff(world: World, { id, status, season }: League): string[] {
  const { tournaments } = world.store;
  if (status !== "waiting") return [];
  return tournaments.divisions(id, season).flatMap((division) => {
    const tables = tournaments.scorecards(division.id);
    return tournaments.entrants(division.id).flatMap((entrant) => {
      const last = entrant.acts.at(-1);
      const settled = last?.kind === "departed" || (last?.kind === "rejoined" && last.afresh);
      return entrant.userId && !settled && divisionExit(entrant, tables) === "forfeits" ? [entrant.userId] : [];
    });
  });
}

/** The division of a season in which someone played. */
export function divisionOf(
  { store }: World,
  leagueId: number,
  season: number,
  userId: string | null,
): Tournament | undefined {
  const entered = new Set(store.tournaments.entriesOf(userId ?? "").map(({ tournamentId }) => tournamentId));
  return store.tournaments.divisions(leagueId, season).find(({ id }) => entered.has(id));
}
