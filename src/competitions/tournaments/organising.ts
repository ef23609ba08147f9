import { count, must } from "../../engine/lists.ts";
import { substitute } from "../../games/absence.ts";
import { cancel } from "../../games/ending.ts";
import { checkSubstitute } from "../../games/proposals.ts";
import { changeMatch, isUnderWay, tell, type World } from "../../games/world.ts";
import { rerate } from "../../ratings/rate.ts";
import type { Match } from "../../store/match.ts";
import type { Tournament } from "../../store/tournaments.ts";
import { Denial } from "../../text/denial.ts";
import { dateTime, mention } from "../../text/mentions.ts";
import { say, type Text } from "../../text/phrase.ts";
import {
  changeTournament,
  currentTables,
  entrantOf,
  isSigningUp,
  matchAt,
  requireEntrant,
  requireNotEnded,
  roundName,
  showSignUp,
} from "./entries.ts";
import { crown } from "./rounds.ts";
import { admit, withdraw } from "./sign-up.ts";

export interface Newcomer {
  readonly userId: string;
  readonly name: string;
}

export interface Correction {
  readonly userId: string;
  readonly place: number;
  /** Tie with whoever has that place, instead of moving them down. */
  readonly shared: boolean;
  /** The player's latest finished table, if not given. */
  readonly round: number | undefined;
}

export function dropEntrant(world: World, tournament: Tournament, userId: string): void {
  world.store.transaction(() => {
    requireNotEnded(tournament);
    const who = mention(userId);
    if (!withdraw(world, tournament.id, userId)) throw new Denial(say("tournament.not-entered", { who }));
    tell(world, tournament, say("tournament.dropped", { name: tournament.name, who }));
  });
}

/** A late or returning entrant plays from the next round. */
export function addEntrant(world: World, id: number, { userId, name }: Newcomer): void {
  changeTournament(world, id, (tournament) => {
    requireNotEnded(tournament);
    const entrant = entrantOf(world, tournament, userId);
    if (entrant && !entrant.dropped) throw new Denial(say("tournament.is-entered", { who: mention(userId) }));
    if (entrant) world.store.tournaments.saveEntrant({ ...entrant, dropped: false });
    else admit(world, tournament, userId, name, true);
    if (isSigningUp(tournament)) showSignUp(world, tournament);
    tell(world, tournament, say("tournament.added", { name: tournament.name, who: mention(userId) }), [userId]);
  });
}

/** The newcomer takes over the entry: its points, and its seat if a game is running. */
export function replaceEntrant(world: World, id: number, oldId: string, { userId, name }: Newcomer): void {
  changeTournament(world, id, (tournament) => {
    requireNotEnded(tournament);
    const entrant = requireEntrant(world, tournament, oldId);
    if (entrantOf(world, tournament, userId)) throw new Denial(say("tournament.is-entered", { who: mention(userId) }));
    world.store.tournaments.saveEntrant({ ...entrant, userId, name, dropped: false });
    const news = say("tournament.replaced", { name: tournament.name, who: mention(userId), old: mention(oldId) });
    tell(world, tournament, news, [userId]);
    if (isSigningUp(tournament)) showSignUp(world, tournament);

    const table = currentTables(world, tournament).find(({ entrants }) => entrants.includes(entrant.id));
    const found = matchAt(world, table);
    if (!table || !found || !isUnderWay(found)) return;
    changeMatch(world, found.id, (match) => {
      const seat = table.entrants.indexOf(entrant.id);
      checkSubstitute(world, match, seat, userId);
      substitute(world, match, seat, userId, name);
    });
  });
}

export function extendRound(world: World, id: number, by: number): void {
  changeTournament(world, id, (tournament) => {
    const alarm = world.store.alarms.get("round-deadline", id);
    if (tournament.deadline === null || alarm?.count !== 0) throw new Denial(say("tournament.no-deadline"));
    tournament.deadline += by;
    tournament.roundTime += by;
    world.store.alarms.set("round-deadline", id, tournament.deadline);
    const news = say("tournament.extended", { name: tournament.name, when: dateTime(tournament.deadline) });
    tell(world, tournament, news);
    changeRunningTables(world, tournament, (match) => {
      must(match.tournament).allowance = Math.floor(tournament.roundTime / match.players.length);
      tell(world, match, news);
    });
  });
}

/** Moves one player to another place at a finished table, and corrects standings, titles and ratings to match. */
export function correctResult(world: World, id: number, { userId, place, shared, round }: Correction): void {
  const { store } = world;
  changeTournament(world, id, (tournament) => {
    const entrant = requireEntrant(world, tournament, userId);
    const table = store.tournaments
      .tables(id)
      .findLast((it) => it.outcome && it.entrants.includes(entrant.id) && it.round === (round ?? it.round));
    if (!table?.outcome) throw new Denial(say("tournament.no-result", { who: mention(userId) }));
    if (place > table.entrants.length)
      throw new Denial(say("tournament.no-such-place", { seats: table.entrants.length }));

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
    const holders = matchAt(world, table)?.players.map((player) => player.userId) ?? [];
    for (const result of store.results.ofMatch(table.matchId ?? 0)) {
      // Others who forfeited or were replaced stay last.
      if (result.score === null && !(result.seat === seat && holders.includes(result.userId))) continue;
      const corrected = must(places[result.seat]);
      store.results.save({ ...result, place: corrected, won: corrected === 1 });
    }
    rerate(store, tournament.guildId);
    if (tournament.status === "over") crown(world, tournament);
    const facts = { name: tournament.name, who: mention(userId), place: must(places[seat]), round: roundName(table) };
    tell(world, tournament, say("tournament.corrected", facts));
  });
}

export function cancelTournament(world: World, id: number): void {
  changeTournament(world, id, (tournament) => {
    requireNotEnded(tournament);
    abandonTournament(world, tournament, say("tournament.cancelled", { name: tournament.name }));
  });
}

/** Ends a tournament and its running tables. With its channel deleted there is nowhere to send `news`. */
export function abandonTournament(world: World, tournament: Tournament, news: Text | null): void {
  tournament.status = "cancelled";
  tournament.deadline = null;
  world.store.tournaments.save(tournament);
  world.store.alarms.clear(tournament.id, "tournament-start", "check-in", "round-deadline");
  changeRunningTables(world, tournament, (match) => cancel(world, match, news));
  if (news === null) return;
  tell(world, tournament, news);
  showSignUp(world, tournament);
}

function changeRunningTables(world: World, tournament: Tournament, change: (match: Match) => void): void {
  for (const table of currentTables(world, tournament)) {
    const match = matchAt(world, table);
    if (match && isUnderWay(match)) changeMatch(world, match.id, change);
  }
}

function withPlace(places: readonly number[], seat: number, place: number, shared: boolean): number[] {
  const others = places.toSpliced(seat, 1).toSorted((a, b) => a - b);
  const displaced = others[place - 1] ?? Infinity;
  const order = places.with(seat, shared ? displaced : displaced - 0.5);
  return order.map((own) => 1 + count(order, (other) => other < own));
}
