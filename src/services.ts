import type { Leagues, TournamentPlatform, Tournaments } from "./competitions/index.ts";
import {
  type CompetitionRef,
  competitionAudience,
  HONOURS_ALARMS,
  HONOURS_LISTENER,
  LEAGUE_ALARMS,
  LEAGUE_LISTENER,
  openLeagues,
  openTournamentPlatform,
  openTournaments,
  TOURNAMENT_ALARMS,
  TOURNAMENT_LISTENER,
} from "./competitions/index.ts";
import type { AlarmHandler, Audience, Games, Platform, Sessions, World } from "./games/index.ts";
import { GAME_ALARMS, openGames, openPlatform, openSessions, Quota } from "./games/index.ts";
import type { Ratings } from "./ratings/index.ts";
import { openRatings, RATING_ALARMS, RATINGS_LISTENER } from "./ratings/index.ts";
import { openSharing, openVisits, SHARING_LISTENER, type Sharing, type Visits } from "./sharing/index.ts";
import type { AlarmKind } from "./store/alarms.ts";

/** A game, by its id, or a competition. */
export type Watched = number | CompetitionRef;

/** Every door. A front end needs nothing else to show and change games. */
export interface Services {
  readonly games: Games;
  readonly tournaments: Tournaments;
  readonly leagues: Leagues;
  readonly ratings: Ratings;
  readonly sharing: Sharing;
  readonly sessions: Sessions;
  readonly visits: Visits;
  /** Who may have a game's board open, or a competition's page. What has been deleted has no audience. */
  readonly audienceFor: (watched: Watched) => Audience | undefined;
  /** Calls back after every commit that changed any tournament or league. */
  readonly onCompetitionChange: (listener: () => void) => void;
  readonly platform: Platform & TournamentPlatform;
  /** Calls back after every commit that changed games, with their ids. */
  readonly onChange: (listener: (gameIds: readonly number[]) => void) => void;
}

export const ALARM_HANDLERS: Readonly<Record<Exclude<AlarmKind, "think">, AlarmHandler>> = {
  ...GAME_ALARMS,
  ...RATING_ALARMS,
  ...TOURNAMENT_ALARMS,
  ...LEAGUE_ALARMS,
  ...HONOURS_ALARMS,
};

/** A world in which the other services listen to the games. */
export function makeWorld(parts: Omit<World, "listeners" | "quota">): World {
  return {
    ...parts,
    quota: new Quota(),
    listeners: [RATINGS_LISTENER, TOURNAMENT_LISTENER, LEAGUE_LISTENER, HONOURS_LISTENER, SHARING_LISTENER],
  };
}

export function openServices(world: World): Services {
  const { store } = world;
  const sessions = openSessions(world);
  return {
    games: openGames(world),
    tournaments: openTournaments(world),
    leagues: openLeagues(world),
    ratings: openRatings(world),
    sharing: openSharing(world),
    sessions,
    visits: openVisits(world),
    audienceFor: (watched) =>
      typeof watched === "number" ? sessions.audienceFor(watched) : competitionAudience(world, watched),
    onCompetitionChange(listener) {
      let known = 0;
      store.onCommit(() => {
        const revision = store.tournaments.revision + store.leagues.revision;
        if (revision !== known) listener();
        known = revision;
      });
    },
    platform: { ...openPlatform(world), ...openTournamentPlatform(world) },
    onChange: (listener) => world.store.onCommit((gameIds) => gameIds.length > 0 && listener(gameIds)),
  };
}
