import { chunk, count } from "../../engine/lists.ts";
import type { Actor, Someone, World } from "../../games/index.ts";
import { takeSeatAway, tell } from "../../games/index.ts";
import { DAY } from "../../util/durations.ts";
import { checkAdmission } from "../admission.ts";
import { refused } from "../refusals.ts";
import {
  changeTournament,
  entrantOf,
  factsOf,
  findOwnTournament,
  hasEnded,
  isSigningUp,
  organise,
  recordAct,
  requireEntrant,
  requireNotEnded,
  runningGames,
  showSignUp,
} from "./entries.ts";
import { isDropped, withdrawalOf } from "./field.ts";
import { nextRound } from "./rounds.ts";
import { type Departure, FEWEST_ENTRANTS, type Tournament } from "./types.ts";

export const CHECK_IN_TIME = DAY;
/** So many of the longest names fill a phone's screen. */
export const PINGS_PER_POST = 25;

/** Signs a person up, or during the check-in checks them in. */
export function enter(world: World, actor: Actor, id: number): "joined" | "checked-in" {
  const { userId } = actor;
  return changeTournament(world, findOwnTournament(world, actor, id).id, (tournament) => {
    requireNotEnded(tournament);
    if (!isSigningUp(tournament)) throw refused({ code: "tournament.started" });
    const checkedIn = tournament.status === "check-in";
    const entrant = entrantOf(world, tournament, userId);
    if (entrant && (entrant.checkedIn || !checkedIn)) throw refused({ code: "tournament.already-in" });
    if (entrant) world.store.tournaments.saveEntrant({ ...entrant, checkedIn });
    else admit(world, tournament, actor, checkedIn);
    showSignUp(world, tournament);
    return checkedIn ? "checked-in" : "joined";
  });
}

/** Gives someone a new entry. */
export function admit(world: World, tournament: Tournament, { userId, name }: Someone, checkedIn: boolean): void {
  checkAdmission(world, tournament, { userId, others: placesTaken(world, tournament) });
  world.store.tournaments.addEntrant({ tournamentId: tournament.id, userId, name, checkedIn, acts: [] });
}

export function placesTaken(world: World, tournament: Tournament): number {
  const { entrants, tables } = factsOf(world, tournament);
  return count(entrants, (entrant) => !isDropped(entrant, tables));
}

/**
 * Takes a person out, with any seats that they have, and returns whether there was an entry to take out. That includes
 * one that is out by a forfeit, which a correction would otherwise bring back.
 */
export function withdraw(world: World, id: number, userId: string, why: Departure): boolean {
  return changeTournament(world, id, (tournament) => {
    const entrant = entrantOf(world, tournament, userId);
    if (!entrant || hasEnded(tournament) || withdrawalOf(entrant)) return false;
    if (isSigningUp(tournament)) {
      world.store.tournaments.removeEntrant(entrant);
      showSignUp(world, tournament);
      return true;
    }
    recordAct(world, entrant, { kind: "withdrawn", why });
    for (const game of runningGames(world, tournament)) {
      const seat = game.players.findIndex((it) => it.userId === userId && it.presence !== "resigned");
      if (seat >= 0) takeSeatAway(world, game.id, seat, why === "removed" ? "dropped" : "resigned");
    }
    return true;
  });
}

/** Whether leaving would give up a tournament that has begun. It refuses someone who cannot leave. */
export function checkLeaving(world: World, actor: Actor, id: number): boolean {
  const tournament = findOwnTournament(world, actor, id);
  requireNotEnded(tournament);
  requireEntrant(world, tournament, actor.userId);
  return tournament.status === "running";
}

export function leaveTournament(world: World, actor: Actor, id: number): void {
  const { userId } = actor;
  const tournament = findOwnTournament(world, actor, id);
  if (!withdraw(world, id, userId, "left")) throw refused({ code: "tournament.not-entered", userId });
  if (tournament.status === "running")
    tell(world, tournament, { code: "tournament.dropped", name: tournament.name, userId });
}

export function signUpPosted(world: World, id: number, postId: string): void {
  changeTournament(world, id, (tournament) => Object.assign(tournament, { postId }));
}

/** The organiser's start. Where there is a check-in, the first one opens it and the second seats the field. */
export function startTournament(world: World, actor: Actor, id: number): "check-in" | "running" {
  return organise(world, actor, id, (tournament) => {
    requireNotEnded(tournament);
    if (!isSigningUp(tournament)) throw refused({ code: "tournament.started" });
    if (tournament.rules.checkIn && tournament.status === "sign-up") {
      callCheckIn(world, tournament, true);
      return "check-in";
    }
    if (!seatField(world, tournament)) throw refused({ code: "tournament.too-few", least: FEWEST_ENTRANTS });
    return "running";
  });
}

export function scheduleStart({ store }: World, { id, startsAt, rules }: Tournament): void {
  if (startsAt === null) return;
  store.alarms.set("tournament-start", id, startsAt);
  if (rules.checkIn) store.alarms.set("check-in", id, startsAt - CHECK_IN_TIME);
}

export function openCheckIn(world: World, id: number): void {
  if (world.store.tournaments.get(id)?.status === "sign-up")
    changeTournament(world, id, (it) => callCheckIn(world, it));
}

export function startOnTime(world: World, id: number): void {
  const found = world.store.tournaments.get(id);
  if (!found || !isSigningUp(found)) return;
  changeTournament(world, id, (tournament) => {
    if (seatField(world, tournament)) return;
    tournament.startsAt = null;
    tell(world, tournament, { code: "tournament.postponed", name: tournament.name, least: FEWEST_ENTRANTS });
    showSignUp(world, tournament);
  });
}

function callCheckIn(world: World, tournament: Tournament, byHand = false): void {
  const { store } = world;
  tournament.status = "check-in";
  // Started by hand, or the bot was down for the whole check-in: it gets its full time from now.
  if (byHand || (tournament.startsAt ?? 0) <= world.now()) {
    tournament.startsAt = world.now() + CHECK_IN_TIME;
    store.alarms.set("tournament-start", tournament.id, tournament.startsAt);
  }
  const people = store.tournaments.entrants(tournament.id).flatMap(({ userId }) => userId ?? []);
  showSignUp(world, tournament);
  for (const ping of chunk(people, PINGS_PER_POST)) {
    store.outbox.post(tournament, { kind: "check-in", tournamentId: tournament.id, ping });
  }
}

function seatField(world: World, tournament: Tournament): boolean {
  const { tournaments, alarms } = world.store;
  const entrants = tournaments.entrants(tournament.id);
  const absent = tournament.status === "check-in" ? entrants.filter(({ checkedIn }) => !checkedIn) : [];
  if (entrants.length - absent.length < FEWEST_ENTRANTS) return false;
  for (const entrant of absent) tournaments.removeEntrant(entrant);
  alarms.clear(tournament.id, "tournament-start", "check-in");
  tournament.status = "running";
  showSignUp(world, tournament);
  nextRound(world, tournament);
  return true;
}
