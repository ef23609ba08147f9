import type { Actor, News, Someone, World } from "../../games/index.ts";
import { checkSpan, giveSeat, isUnderWay, releaseTable, setAllowance, tableGame, tell } from "../../games/index.ts";
import type { Entrant, Tournament } from "../../store/tournaments.ts";
import { HOUR } from "../../util/durations.ts";
import { LONGEST_ROUND } from "./create.ts";
import {
  currentTables,
  entrantOf,
  isSigningUp,
  organise,
  requireEntrant,
  requireNotEnded,
  runningGames,
  showSignUp,
} from "./entries.ts";
import { refused } from "./refusals.ts";
import { admit, requireRoom, withdraw } from "./sign-up.ts";

const RELEASED_AT_ONCE = 10;

export function dropEntrant(world: World, actor: Actor, id: number, userId: string): void {
  organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    if (!withdraw(world, id, userId)) throw refused({ code: "tournament.not-entered", userId });
    tell(world, tournament, { code: "tournament.dropped", name: tournament.name, userId });
  });
}

/** A late or returning entrant plays from the next round. */
export function addEntrant(world: World, actor: Actor, id: number, { userId, name }: Someone): void {
  organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    const entrant = entrantOf(world, tournament, userId);
    if (entrant && !entrant.dropped) throw refused({ code: "tournament.is-entered", userId: userId });
    if (!isSigningUp(tournament)) requireRoundAhead(world, tournament, entrant);
    if (entrant) {
      requireRoom(world, tournament);
      world.store.tournaments.saveEntrant({ ...entrant, name, dropped: false });
    } else admit(world, tournament, userId, name, true);
    if (isSigningUp(tournament)) showSignUp(world, tournament);
    tell(world, tournament, { code: entrant ? "tournament.back" : "tournament.added", name: tournament.name, userId }, [
      userId,
    ]);
  });
}

/** The newcomer takes over the entry: its points, and its seat if a game is running. */
export function replaceEntrant(world: World, actor: Actor, id: number, oldId: string, { userId, name }: Someone): void {
  organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    const entrant = requireEntrant(world, tournament, oldId);
    if (entrantOf(world, tournament, userId)) throw refused({ code: "tournament.is-entered", userId: userId });
    world.store.tournaments.saveEntrant({ ...entrant, userId, name, dropped: false });
    tell(world, tournament, { code: "tournament.replaced", name: tournament.name, userId, oldId }, [userId]);
    if (isSigningUp(tournament)) showSignUp(world, tournament);

    const table = currentTables(world, tournament).find(({ entrants }) => entrants.includes(entrant.id));
    const game = table && tableGame(world, table.matchId);
    if (game && isUnderWay(game)) giveSeat(world, game.id, table.entrants.indexOf(entrant.id), { userId, name });
  });
}

export function extendRound(world: World, actor: Actor, id: number, by: number): void {
  organise(world, actor, id, (tournament) => {
    checkSpan(by, HOUR, LONGEST_ROUND);
    const alarm = world.store.alarms.get("round-deadline", id);
    if (tournament.deadline === null || alarm?.count !== 0) throw refused({ code: "tournament.no-deadline" });
    tournament.deadline += by;
    tournament.roundTime += by;
    world.store.alarms.set("round-deadline", id, tournament.deadline);
    const news: News = { code: "tournament.extended", name: tournament.name, deadline: tournament.deadline };
    tell(world, tournament, news);
    for (const game of runningGames(world, tournament)) {
      setAllowance(world, game.id, Math.floor(tournament.roundTime / game.players.length));
      tell(world, game, news);
    }
  });
}

export function cancelTournament(world: World, actor: Actor, id: number): void {
  organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    abandonTournament(world, tournament, actor.userId);
  });
}

/** Ends a tournament, at an organiser's word or because its channel was deleted. */
export function abandonTournament(world: World, tournament: Tournament, userId: string | null): void {
  const news: News = { code: "tournament.cancelled", name: tournament.name };
  tournament.status = "cancelled";
  tournament.deadline = null;
  world.store.tournaments.save(tournament);
  world.store.alarms.clear(tournament.id, "tournament-start", "check-in", "round-deadline");
  if (userId === null) return world.store.alarms.set("release", tournament.id, world.now());
  for (const game of runningGames(world, tournament)) releaseTable(world, game.id, { userId, news });
  tell(world, tournament, news);
  showSignUp(world, tournament);
}

/** Lets a batch of an abandoned tournament's games go on by themselves. */
export function releaseTables(world: World, id: number): void {
  const tournament = world.store.tournaments.get(id);
  const held = tournament ? runningGames(world, tournament).filter(({ tournamentId }) => tournamentId !== null) : [];
  for (const game of held.slice(0, RELEASED_AT_ONCE)) releaseTable(world, game.id, null);
  if (held.length > RELEASED_AT_ONCE) world.store.alarms.set("release", id, world.now());
}

/** Refuses someone who would have no round to play, or would skip one of a knockout. */
function requireRoundAhead(world: World, tournament: Tournament, returning: Entrant | undefined): void {
  const { rules, round } = tournament;
  const tables = currentTables(world, tournament);
  if (tables.some(({ final }) => final)) throw refused({ code: "tournament.last-round" });
  if (rules.format === "swiss") {
    if (round >= rules.rounds && !(rules.final && returning)) throw refused({ code: "tournament.last-round" });
    return;
  }
  const stillIn = tables.some((table) => {
    const seat = returning ? table.entrants.indexOf(returning.id) : -1;
    return (
      seat >= 0 &&
      !table.outcome?.[seat]?.forfeit &&
      !(!table.outcome && tableGame(world, table.matchId)?.players[seat]?.forfeit)
    );
  });
  if (!stillIn) throw refused({ code: "tournament.knockout-begun" });
}
