import type { MapLabel, Viewer, World } from "../../games/index.ts";
import { maySee } from "../audience.ts";
import { refused } from "../refusals.ts";
import { hasEnded } from "../tournaments/entries.ts";
import type { TournamentView } from "../tournaments/views.ts";
import { tournamentView } from "../tournaments/views.ts";
import { type Warning, warningsFor } from "../warnings.ts";
import type { LeagueStanding } from "./records.ts";
import { divisionOf, divisionStandings, findLeague, membersOf } from "./records.ts";
import type { League } from "./types.ts";

export interface LeagueView extends Readonly<Omit<League, "boards">> {
  readonly maps: readonly MapLabel[];
  readonly warnings: readonly Warning[];
  readonly members: number;
  /** Whether the viewer is one. */
  readonly joined: boolean;
}

export interface DivisionView {
  /** Its tables are asked for as a tournament's. */
  readonly tournament: TournamentView;
  readonly standings: readonly LeagueStanding[];
}

export interface SeasonView {
  readonly season: number;
  readonly over: boolean;
  /** How many there are. They are numbered from 1, the highest. */
  readonly divisions: number;
  /** The viewer's, or else the highest. */
  readonly own: number;
}

export function listLeagues(world: World, viewer: Viewer): LeagueView[] {
  return world.store.leagues
    .onServer(viewer.guildId)
    .filter((it) => maySee(world, viewer, it))
    .map((league) => leagueView(world, viewer, league));
}

export function leagueWithId(world: World, viewer: Viewer, id: number): LeagueView {
  return leagueView(world, viewer, findLeague(world, viewer, id));
}

/** The latest, unless another is asked for. */
export function seasonOf(world: World, viewer: Viewer, id: number, wanted?: number): SeasonView {
  const league = findLeague(world, viewer, id);
  const season = wanted ?? league.season;
  const divisions = world.store.tournaments.divisions(id, season);
  if (divisions.length === 0) throw refused({ code: "league.no-such-season" });
  const own = divisionOf(world, id, season, viewer.userId)?.division?.number ?? 1;
  return { season, over: divisions.every(hasEnded), divisions: divisions.length, own };
}

export function divisionWithNumber(
  world: World,
  viewer: Viewer,
  id: number,
  season: number,
  number: number,
): DivisionView {
  const divisions = world.store.tournaments.divisions(findLeague(world, viewer, id).id, season);
  const division = divisions[number - 1];
  if (!division) throw refused({ code: "league.no-such-division", limit: divisions.length });
  return { tournament: tournamentView(world, division), standings: divisionStandings(world, divisions, number - 1) };
}

function leagueView(world: World, { userId }: Viewer, found: League): LeagueView {
  const { store } = world;
  const { boards, ...league } = found;
  const members = membersOf(world, found);
  const maps = boards.map((board) => store.maps.get(board));
  return {
    ...league,
    maps: maps.map(({ id, name }) => ({ id, name })),
    warnings: warningsFor(league.rules, league.rules.seasonLength, maps),
    members: members.length,
    joined: members.some((member) => member.userId === userId),
  };
}
