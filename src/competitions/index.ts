import type { Bound, Door, GameRefusal, World } from "../games/index.ts";
import { bindWorld, makeDoor } from "../games/index.ts";
import { createLeague } from "./leagues/create.ts";
import { joinLeague, leaguePosted, leaveLeague } from "./leagues/members.ts";
import { correctLeagueResult, dropMember, endLeague, startSeasonNow } from "./leagues/organising.ts";
import { divisionWithNumber, leagueWithId, listLeagues, seasonOf } from "./leagues/views.ts";
import { correctResult } from "./tournaments/corrections.ts";
import { createTournament } from "./tournaments/create.ts";
import { requireOrganiser } from "./tournaments/entries.ts";
import { addEntrant, cancelTournament, dropEntrant, extendRound, replaceEntrant } from "./tournaments/organising.ts";
import type { TournamentRefusal } from "./tournaments/refusals.ts";
import {
  checkLeaving,
  enter,
  leaveTournament,
  signUpPosted,
  startTournament,
  withdraw,
} from "./tournaments/sign-up.ts";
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
  correct: correctResult,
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
  correct: correctLeagueResult,
  end: endLeague,
};

/** What the chat platform reports while it posts sign-ups and opens tables. */
const REPORTS = { signUpPosted, leaguePosted, tableToOpen, tablePosted, reopenTable, openTable, memberLeft: withdraw };

export type Tournaments = Door<typeof REQUESTS, TournamentRefusal | GameRefusal>;
export type Leagues = Door<typeof LEAGUE_REQUESTS, TournamentRefusal | GameRefusal>;
export type TournamentPlatform = Bound<typeof REPORTS>;

export function openTournaments(world: World): Tournaments {
  return makeDoor(world, REQUESTS);
}

export function openLeagues(world: World): Leagues {
  return makeDoor(world, LEAGUE_REQUESTS);
}

export function openTournamentPlatform(world: World): TournamentPlatform {
  return bindWorld(world, REPORTS);
}

export { FORMATS } from "../store/tournaments.ts";
export { LARGEST_TABLE, MOST_GAMES, MOST_MEMBERS } from "./leagues/create.ts";
export { FEWEST_MEMBERS } from "./leagues/ladder.ts";
export { LEAGUE_LISTENER, LEAGUE_RINGS } from "./leagues/listener.ts";
export { goesOn, type LeagueStanding } from "./leagues/records.ts";
export type { DivisionView, LeagueView, SeasonView } from "./leagues/views.ts";
export { MOST_ENTRANTS, MOST_ROUNDS } from "./tournaments/create.ts";
export { hasEnded, isSigningUp } from "./tournaments/entries.ts";
export { TOURNAMENT_LISTENER, TOURNAMENT_RINGS } from "./tournaments/listener.ts";
export type { TournamentRefusal } from "./tournaments/refusals.ts";
export { FEWEST_ENTRANTS } from "./tournaments/sign-up.ts";
export { type Standing, WINNER_POINTS } from "./tournaments/standings.ts";
export type { EntrantView, TableView, TournamentView } from "./tournaments/views.ts";
