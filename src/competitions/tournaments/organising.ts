import type { Actor, News, Someone, World } from "../../games/index.ts";
import { giveSeat, isUnderWay, releaseTable, setAllowance, tableGame, tell } from "../../games/index.ts";
import { checkAdmission, keepOut, liftRemoval, removalsFor } from "../admission.ts";
import { refused } from "../refusals.ts";
import type { Removal } from "../types.ts";
import {
  currentTables,
  entrantOf,
  isPlaying,
  isSigningUp,
  organise,
  recordAct,
  requireEntrant,
  requireNotEnded,
  runningGames,
  showSignUp,
} from "./entries.ts";
import { admit, placesTaken, withdraw } from "./sign-up.ts";
import type { Entrant, Tournament } from "./types.ts";

const RELEASED_AT_ONCE = 10;

/** They stay out until an organiser lets them back in. */
export function dropEntrant(world: World, actor: Actor, id: number, userId: string): Removal {
  return organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    const { name } = requireEntrant(world, tournament, userId);
    if (!withdraw(world, id, userId, "removed")) throw refused({ code: "tournament.not-entered", userId });
    tell(world, tournament, { code: "tournament.dropped", name: tournament.name, userId });
    return keepOut(world, tournament, { userId, name });
  });
}

/** A late or returning entrant plays from the next round. Adding someone who was removed lets them back in. */
export function addEntrant(world: World, actor: Actor, id: number, someone: Someone): void {
  const { userId, name } = someone;
  organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    const entrant = entrantOf(world, tournament, userId);
    if (entrant && isPlaying(world, entrant)) throw refused({ code: "tournament.is-entered", userId });
    if (!isSigningUp(tournament)) requireRoundAhead(world, tournament, entrant);
    removalsFor(world, tournament).lift(id, world.store.blocks.markOf(userId));
    if (entrant) {
      checkAdmission(world, tournament, { userId, others: placesTaken(world, tournament) });
      recordAct(world, { ...entrant, name }, { kind: "reinstated" });
    } else admit(world, tournament, someone, true);
    if (isSigningUp(tournament)) showSignUp(world, tournament);
    const code = entrant ? "tournament.back" : "tournament.added";
    tell(world, tournament, { code, name: tournament.name, userId }, [userId]);
  });
}

/** Undoes a removal. Someone who has had their data erased since may merely enter again. */
export function letEntrantBack(world: World, actor: Actor, id: number, mark: string): Removal {
  const removal = organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    return liftRemoval(world, tournament, mark);
  });
  const { userId, name } = removal;
  if (userId) addEntrant(world, actor, id, { userId, name });
  return removal;
}

/** The newcomer takes over the entry: its points, and its seat unless that was forfeited. Returns whether it was. */
export function replaceEntrant(world: World, actor: Actor, id: number, oldId: string, someone: Someone): boolean {
  const { userId, name } = someone;
  return organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    const entrant = requireEntrant(world, tournament, oldId);
    if (entrantOf(world, tournament, userId)) throw refused({ code: "tournament.is-entered", userId });
    // An entry that is in play keeps its place, however full the field is.
    const others = isPlaying(world, entrant) ? 0 : placesTaken(world, tournament);
    checkAdmission(world, tournament, { userId, others, byOrganiser: true });
    recordAct(world, { ...entrant, userId, name }, { kind: "reinstated" });

    const table = currentTables(world, tournament).find(({ entrants }) => entrants.includes(entrant.id));
    const seat = table?.entrants.indexOf(entrant.id) ?? -1;
    const game = table && tableGame(world, table.matchId);
    const seatLost = table?.outcome?.[seat]?.forfeit ?? game?.players[seat]?.presence === "resigned";
    tell(world, tournament, { code: "tournament.replaced", name: tournament.name, userId, oldId, seatLost }, [userId]);
    if (isSigningUp(tournament)) showSignUp(world, tournament);
    if (game && isUnderWay(game) && !seatLost) giveSeat(world, game.id, seat, someone);
    return seatLost;
  });
}

/** Returns the new deadline. */
export function extendRound(world: World, actor: Actor, id: number, by: number): number {
  return organise(world, actor, id, (tournament) => {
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
    return tournament.deadline;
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
  removalsFor(world, tournament).liftAll(tournament.id);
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
