import { DAY, HOUR, MINUTE } from "../../../src/util/durations.ts";

export const CLOCKS = [HOUR, 2 * DAY, 14 * DAY, null];
export const SPANS = [MINUTE, HOUR, 13 * HOUR, 2 * DAY, 4 * DAY, 9 * DAY, 31 * DAY];

export const at = (items, n) => items[n % items.length];

export function onGame(act) {
  return (run, a, b, c) => {
    const game = at(run.openGames(), a);
    return game && act(run, game, b, c);
  };
}

export function onLobby(act) {
  return (run, a, b, c) => {
    const lobby = at(run.lobbies(), a);
    return lobby && act(run, lobby, b, c);
  };
}

export function onTournament(act) {
  return (run, a, b, c) => {
    run.tournamentId = at([...run.tournaments.keys()].slice(0, 3), a);
    return run.tournamentId && act(run, run.tournamentId, b, c);
  };
}

export function onLeague(act) {
  return (run, a, b, c) => {
    const league = at(run.leagues.slice(0, 2), a);
    return league && act(run, league.id, b, c);
  };
}

/** Most games are short, as playing them out is what takes the time. */
export const houseRules = (n) => at([["short"], ["short"], ["short"], ["short", "fair-start"], ["fair-start"], []], n);
