import type { Leagues, TournamentPlatform, Tournaments } from "./competitions/index.ts";
import {
  LEAGUE_ALARMS,
  LEAGUE_LISTENER,
  openLeagues,
  openTournamentPlatform,
  openTournaments,
  TOURNAMENT_ALARMS,
  TOURNAMENT_LISTENER,
} from "./competitions/index.ts";
import type { AlarmHandler, Games, Platform, Sessions, World } from "./games/index.ts";
import { GAME_ALARMS, openGames, openPlatform, openSessions, Quota } from "./games/index.ts";
import type { Ratings } from "./ratings/index.ts";
import { openRatings, RATING_ALARMS, RATINGS_LISTENER } from "./ratings/index.ts";
import type { AlarmKind } from "./store/alarms.ts";

/** Every door. A front end needs nothing else to show and change games. */
export interface Services {
  readonly games: Games;
  readonly tournaments: Tournaments;
  readonly leagues: Leagues;
  readonly ratings: Ratings;
  readonly sessions: Sessions;
  readonly platform: Platform & TournamentPlatform;
  /** Calls back after every commit that changed games, with their ids. */
  readonly onChange: (listener: (gameIds: readonly number[]) => void) => void;
}

export const ALARM_HANDLERS: Readonly<Record<Exclude<AlarmKind, "think">, AlarmHandler>> = {
  ...GAME_ALARMS,
  ...RATING_ALARMS,
  ...TOURNAMENT_ALARMS,
  ...LEAGUE_ALARMS,
};

/** A world in which ratings and competitions listen to the games. */
export function makeWorld(parts: Omit<World, "listeners" | "quota">): World {
  return { ...parts, quota: new Quota(), listeners: [RATINGS_LISTENER, TOURNAMENT_LISTENER, LEAGUE_LISTENER] };
}

export function openServices(world: World): Services {
  return {
    games: openGames(world),
    tournaments: openTournaments(world),
    leagues: openLeagues(world),
    ratings: openRatings(world),
    sessions: openSessions(world),
    platform: { ...openPlatform(world), ...openTournamentPlatform(world) },
    onChange: (listener) => world.store.onCommit((gameIds) => gameIds.length > 0 && listener(gameIds)),
  };
}
