import { count, must } from "../../engine/lists.ts";
import type { Actor, News, Someone, World } from "../../games/index.ts";
import {
  cancelTable,
  checkSpan,
  correctPlaces,
  giveSeat,
  isUnderWay,
  setAllowance,
  tableGame,
  tell,
} from "../../games/index.ts";
import type { Tournament } from "../../store/tournaments.ts";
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
import { crown } from "./rounds.ts";
import { admit, withdraw } from "./sign-up.ts";

export interface Correction {
  readonly userId: string;
  readonly place: number;
  /** Tie with whoever has that place, instead of moving them down. */
  readonly shared: boolean;
  /** The player's latest finished table, if not given. */
  readonly round: number | undefined;
}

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
    if (entrant) world.store.tournaments.saveEntrant({ ...entrant, dropped: false });
    else admit(world, tournament, userId, name, true);
    if (isSigningUp(tournament)) showSignUp(world, tournament);
    tell(world, tournament, { code: "tournament.added", name: tournament.name, userId }, [userId]);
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

/** Moves one player to another place at a finished table, and corrects standings, titles and ratings to match. */
export function correctResult(
  world: World,
  actor: Actor,
  id: number,
  { userId, place, shared, round }: Correction,
): void {
  const { store } = world;
  organise(world, actor, id, (tournament) => {
    const entrant = requireEntrant(world, tournament, userId);
    const table = store.tournaments
      .tables(id)
      .findLast((it) => it.outcome && it.entrants.includes(entrant.id) && it.round === (round ?? it.round));
    if (!table?.outcome) throw refused({ code: "tournament.no-result", userId: userId });
    if (place > table.entrants.length)
      throw refused({ code: "tournament.no-such-place", seats: table.entrants.length });

    const seat = table.entrants.indexOf(entrant.id);
    const places = withPlace(
      table.outcome.map((it) => it.place),
      seat,
      place,
      shared,
    );
    store.tournaments.saveTable({
      ...table,
      outcome: table.outcome.map((it, n) => ({ ...it, place: must(places[n]), forfeit: it.forfeit && n !== seat })),
    });
    if (table.matchId !== null) correctPlaces(world, table.matchId, seat, places);
    if (tournament.status === "over") crown(world, tournament);
    const facts = { name: tournament.name, userId, place: must(places[seat]) };
    tell(world, tournament, {
      code: "tournament.corrected",
      ...facts,
      round: { round: table.round, final: table.final },
    });
  });
}

export function cancelTournament(world: World, actor: Actor, id: number): void {
  organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    abandonTournament(world, tournament, { code: "tournament.cancelled", name: tournament.name });
  });
}

/** Ends a tournament and its running tables. With its channel deleted there is nowhere to send `news`. */
export function abandonTournament(world: World, tournament: Tournament, news: News | null): void {
  tournament.status = "cancelled";
  tournament.deadline = null;
  world.store.tournaments.save(tournament);
  world.store.alarms.clear(tournament.id, "tournament-start", "check-in", "round-deadline");
  for (const game of runningGames(world, tournament)) cancelTable(world, game.id, news);
  if (news === null) return;
  tell(world, tournament, news);
  showSignUp(world, tournament);
}

function withPlace(places: readonly number[], seat: number, place: number, shared: boolean): number[] {
  const others = places.toSpliced(seat, 1).toSorted((a, b) => a - b);
  const displaced = others[place - 1] ?? Infinity;
  const order = places.with(seat, shared ? displaced : displaced - 0.5);
  return order.map((own) => 1 + count(order, (other) => other < own));
}
