import type { Actor, Bound, World } from "../games/index.ts";
import { bindWorld } from "../games/index.ts";
import { correctInLeague, correctInTournament, takeBack } from "./corrections.ts";
import { canUndo, interventionsIn } from "./interventions.ts";
import { createLeague } from "./leagues/create.ts";
import { joinLeague, leaguePosted, leaveLeague, memberLeft } from "./leagues/members.ts";
import { dropMember, endLeague, letMemberBack, startSeasonNow } from "./leagues/organising.ts";
import { findLeague } from "./leagues/records.ts";
import { divisionWithNumber, leagueWithId, listLeagues, seasonOf } from "./leagues/views.ts";
import { titlesOn } from "./titles.ts";
import { createTournament } from "./tournaments/create.ts";
import { findTournament, requireOrganiser } from "./tournaments/entries.ts";
import {
  addEntrant,
  cancelTournament,
  dropEntrant,
  extendRound,
  letEntrantBack,
  replaceEntrant,
} from "./tournaments/organising.ts";
import { checkLeaving, enter, leaveTournament, signUpPosted, startTournament } from "./tournaments/sign-up.ts";
import { openTable, reopenTable, tablePosted } from "./tournaments/tables.ts";
import {
  entrantsOf,
  listTournaments,
  standingsIn,
  tablesOf,
  tableToOpen,
  tournamentOfThread,
  tournamentWithId,
} from "./tournaments/views.ts";

/** The doors to tournaments and leagues. They work as the game service's does. */

const REQUESTS = {
  list: listTournaments,
  tournament: tournamentWithId,
  ofThread: tournamentOfThread,
  entrants: entrantsOf,
  standings: standingsIn,
  tables: tablesOf,
  titles: titlesOn,
  enter,
  checkLeaving,
  leave: leaveTournament,
  // For organisers
  requireOrganiser,
  create: createTournament,
  start: startTournament,
  add: addEntrant,
  drop: dropEntrant,
  replace: replaceEntrant,
  extend: extendRound,
  correct: correctInTournament,
  takeBack,
  interventions: (world: World, actor: Actor, id: number) =>
    interventionsIn(world, actor, findTournament(world, actor, id)),
  canUndo: (world: World, actor: Actor, id: number) => canUndo(world, actor, findTournament(world, actor, id)),
  letBackIn: letEntrantBack,
  cancel: cancelTournament,
};

const LEAGUE_REQUESTS = {
  list: listLeagues,
  league: leagueWithId,
  season: seasonOf,
  division: divisionWithNumber,
  join: joinLeague,
  leave: leaveLeague,
  // For organisers
  create: createLeague,
  start: startSeasonNow,
  drop: dropMember,
  correct: correctInLeague,
  interventions: (world: World, actor: Actor, id: number) =>
    interventionsIn(world, actor, findLeague(world, actor, id)),
  canUndo: (world: World, actor: Actor, id: number) => canUndo(world, actor, findLeague(world, actor, id)),
  letBackIn: letMemberBack,
  end: endLeague,
};

/** What the chat platform reports while it posts sign-ups and opens tables. */
const REPORTS = { signUpPosted, leaguePosted, tableToOpen, tablePosted, reopenTable, openTable, memberLeft };

export type Tournaments = Bound<typeof REQUESTS>;
export type Leagues = Bound<typeof LEAGUE_REQUESTS>;
export type TournamentPlatform = Bound<typeof REPORTS>;

export function openTournaments(world: World): Tournaments {
  return bindWorld(world, REQUESTS);
}

export function openLeagues(world: World): Leagues {
  return bindWorld(world, LEAGUE_REQUESTS);
}

export function openTournamentPlatform(world: World): TournamentPlatform {
  return bindWorld(world, REPORTS);
}

export type { CorrectionView } from "./corrections.ts";
export type { Interventions } from "./interventions.ts";
export { LARGEST_TABLE, LEAGUE_HOUSE_RULES, MOST_GAMES, MOST_MEMBERS } from "./leagues/create.ts";
export { FEWEST_MEMBERS } from "./leagues/ladder.ts";
export { LEAGUE_LISTENER, LEAGUE_RINGS } from "./leagues/listener.ts";
export { goesOn, type LeagueStanding } from "./leagues/records.ts";
export type { DivisionView, LeagueView, SeasonView } from "./leagues/views.ts";
export type { TournamentRefusal } from "./refusals.ts";
export type { Title } from "./titles.ts";
export { MOST_ENTRANTS, MOST_ROUNDS } from "./tournaments/create.ts";
export { hasEnded, isSigningUp } from "./tournaments/entries.ts";
export { TOURNAMENT_LISTENER, TOURNAMENT_RINGS } from "./tournaments/listener.ts";
export { FEWEST_ENTRANTS } from "./tournaments/sign-up.ts";
export { type Standing, WINNER_POINTS } from "./tournaments/standings.ts";
export { type EntrantView, FORMATS } from "./tournaments/types.ts";
export type { TableView, TournamentView } from "./tournaments/views.ts";
export type { Removal } from "./types.ts";
export type { Warning } from "./warnings.ts";
