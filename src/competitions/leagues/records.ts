import { must } from "../../engine/lists.ts";
import type { Viewer, World } from "../../games/index.ts";
import type { League } from "../../store/leagues.ts";
import type { Tournament } from "../../store/tournaments.ts";
import { isOut } from "../tournaments/field.ts";
import { refused } from "../tournaments/refusals.ts";
import type { Standing } from "../tournaments/standings.ts";
import { standingsOf } from "../tournaments/standings.ts";
import type { Fate } from "./ladder.ts";
import { fatesOf } from "./ladder.ts";

/** Loads a league, lets `change` alter it and saves it, all in one transaction. */
export function changeLeague<T>({ store }: World, id: number, change: (league: League) => T): T {
  return store.transaction(() => {
    const league = store.leagues.get(id);
    if (!league) throw refused({ code: "league.gone" });
    const result = change(league);
    store.leagues.save(league);
    return result;
  });
}

/** A league in the viewer's own server. */
export function findLeague({ store }: World, { guildId }: Viewer, id: number): League {
  const league = store.leagues.get(id);
  if (league?.guildId !== guildId) throw refused({ code: "league.gone" });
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
}

/** The standings of one of a season's divisions, which are given from the highest. */
export function divisionStandings({ store }: World, divisions: readonly Tournament[], index: number): LeagueStanding[] {
  const { tournaments } = store;
  const { id, rules } = must(divisions[index], "division");
  const tables = tournaments.scorecards(id);
  const rows = standingsOf(rules, tournaments.entrants(id), tables);
  // A division is as large as its cap.
  const fates = fatesOf(
    rows.map(({ entrant }) => isOut(entrant, tables)),
    divisions[index - 1]?.rules.cap,
    divisions[index + 1]?.rules.cap,
  );
  return rows.map((row, rank) => ({ ...row, fate: must(fates[rank]) }));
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
