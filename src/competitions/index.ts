import type { Bound, Door, World } from "../games/index.ts";
import { bindWorld, makeDoor } from "../games/index.ts";
import { forgetGrant, noteGrant, roleChanges, roleReviewed } from "./honours/role.ts";
import { leaguePosted, memberLeft } from "./leagues/members.ts";
import { LEAGUE_REQUESTS } from "./leagues/requests.ts";
import { TOURNAMENT_REQUESTS } from "./tournaments/requests.ts";
import { signUpPosted } from "./tournaments/sign-up.ts";
import { openTable, reopenTable, tablePosted } from "./tournaments/tables.ts";
import { tableToOpen } from "./tournaments/views.ts";

// The doors to tournaments and leagues. They work as the game service's does.

/** What the chat platform reports while it posts sign-ups, opens tables and gives the champion role. */
const REPORTS = {
  signUpPosted,
  leaguePosted,
  tableToOpen,
  tablePosted,
  reopenTable,
  openTable,
  memberLeft,
  roleChanges,
  noteGrant,
  forgetGrant,
  roleReviewed,
};

export type Tournaments = Door<typeof TOURNAMENT_REQUESTS>;
export type Leagues = Door<typeof LEAGUE_REQUESTS>;
export type TournamentPlatform = Bound<typeof REPORTS>;

export function openTournaments(world: World): Tournaments {
  return makeDoor(world, TOURNAMENT_REQUESTS);
}

export function openLeagues(world: World): Leagues {
  return makeDoor(world, LEAGUE_REQUESTS);
}

export function openTournamentPlatform(world: World): TournamentPlatform {
  return bindWorld(world, REPORTS);
}

export { hasTakenPart, peopleIn, placeOf } from "./audience.ts";
export type { CorrectionView } from "./corrections.ts";
export { HONOURS_ALARMS, HONOURS_LISTENER } from "./honours/role.ts";
export type { ChampionRole, Grant, RoleTrouble } from "./honours/types.ts";
export type { Interventions } from "./interventions.ts";
export { LEAGUE_HOUSE_RULES } from "./leagues/create.ts";
export { FEWEST_MEMBERS } from "./leagues/ladder.ts";
export { LEAGUE_ALARMS, LEAGUE_LISTENER } from "./leagues/listener.ts";
export { goesOn, type LeagueStanding } from "./leagues/records.ts";
export type { DivisionView, LeagueView, SeasonView } from "./leagues/views.ts";
export {
  type Competitor,
  type Naming,
  type Overview,
  type OverviewRound,
  type OverviewTable,
  overviewOf,
  type Selection,
} from "./overview.ts";
export { type CompetitionRef, competitionAudience, findCompetition, seenCompetition } from "./pages.ts";
export type { TournamentRefusal } from "./refusals.ts";
export {
  divisionSchema,
  leagueCorrectionSchema,
  newLeagueSchema,
  newTournamentSchema,
  seasonSchema,
  tournamentCorrectionSchema,
} from "./schemas.ts";
export type { Title } from "./titles.ts";
export { hasEnded, isOrganiser, isSigningUp } from "./tournaments/entries.ts";
export { TOURNAMENT_ALARMS, TOURNAMENT_LISTENER } from "./tournaments/listener.ts";
export { type Standing, WINNER_POINTS } from "./tournaments/standings.ts";
export { type EntrantView, FORMATS } from "./tournaments/types.ts";
export type { TableView, TournamentView } from "./tournaments/views.ts";
export type { Removal } from "./types.ts";
export type { Warning } from "./warnings.ts";
export { LEAGUE_REQUESTS, TOURNAMENT_REQUESTS };
