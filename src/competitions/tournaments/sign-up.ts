import { chunk } from "../../engine/lists.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { deckSizeProblem } from "../../formats/map-checks.ts";
import { resign } from "../../games/absence.ts";
import { seatOf } from "../../games/players.ts";
import { type Actor, isUnderWay, tell, type World } from "../../games/world.ts";
import type { Address } from "../../store/outbox.ts";
import type { Tournament, TournamentRules } from "../../store/tournaments.ts";
import { Denial } from "../../text/denial.ts";
import { say } from "../../text/phrase.ts";
import { wordProblem } from "../../text/problems.ts";
import { DAY } from "../../util/durations.ts";
import { fold } from "../../util/strings.ts";
import {
  changeTournament,
  currentTables,
  entrantOf,
  hasEnded,
  isSigningUp,
  matchAt,
  requireNotEnded,
  showSignUp,
} from "./entries.ts";
import { nextRound } from "./rounds.ts";

export const FEWEST_ENTRANTS = 4;
export const MOST_ENTRANTS = 256;
const MOST_TOURNAMENTS = 20;
const CHECK_IN_TIME = DAY;
/** As many mentions as fit in a message. */
const PINGS_PER_POST = 64;

export interface NewTournament {
  readonly name: string;
  readonly rules: TournamentRules;
  readonly maps: readonly GameMap[];
  readonly startsAt: number | null;
}

export function createTournament(world: World, { guildId, channelId }: Address, draft: NewTournament): Tournament {
  const { store } = world;
  const { name, rules, maps, startsAt } = draft;
  return store.transaction(() => {
    const others = store.tournaments.onServer(guildId).filter((other) => !hasEnded(other));
    if (others.some((other) => fold(other.name) === fold(name))) throw new Denial(say("tournament.name-taken"));
    if (others.length >= MOST_TOURNAMENTS) throw new Denial(say("tournament.too-many", { limit: MOST_TOURNAMENTS }));
    // An odd field in pairs has one table of three.
    const tooSmall = maps.map(({ deck }) => deck && deckSizeProblem(deck, Math.max(3, rules.tableSize))).find(Boolean);
    if (tooSmall) throw new Denial(wordProblem(tooSmall));

    const tournament = store.tournaments.add({
      guildId,
      channelId,
      name,
      rules,
      startsAt,
      status: "sign-up",
      boards: maps.map((map) => store.maps.keep(map)),
      round: 0,
      roundTime: rules.roundTime,
      deadline: null,
      postId: null,
    });
    if (startsAt !== null) store.alarms.set("tournament-start", tournament.id, startsAt);
    if (startsAt !== null && rules.checkIn) store.alarms.set("check-in", tournament.id, startsAt - CHECK_IN_TIME);
    showSignUp(world, tournament);
    return tournament;
  });
}

/** Signs a person up, or during the check-in checks them in. */
export function enter(world: World, id: number, { userId, name }: Actor): "joined" | "checked-in" {
  return changeTournament(world, id, (tournament) => {
    requireNotEnded(tournament);
    if (!isSigningUp(tournament)) throw new Denial(say("tournament.started"));
    const checkedIn = tournament.status === "check-in";
    const entrant = entrantOf(world, tournament, userId);
    if (entrant && (entrant.checkedIn || !checkedIn)) throw new Denial(say("tournament.already-in"));
    if (entrant) world.store.tournaments.saveEntrant({ ...entrant, checkedIn });
    else admit(world, tournament, userId, name, checkedIn);
    showSignUp(world, tournament);
    return checkedIn ? "checked-in" : "joined";
  });
}

export function admit(
  { store }: World,
  { id, rules }: Tournament,
  userId: string,
  name: string,
  checkedIn: boolean,
): void {
  if (store.tournaments.entrants(id).length >= rules.cap)
    throw new Denial(say("tournament.full", { limit: rules.cap }));
  store.tournaments.addEntrant({ tournamentId: id, userId, name, checkedIn, dropped: false, champion: false });
}

/** Takes a person out, resigning their seat if they have one. It says whether they were in. */
export function withdraw(world: World, id: number, userId: string): boolean {
  const { tournaments } = world.store;
  return changeTournament(world, id, (tournament) => {
    const entrant = entrantOf(world, tournament, userId);
    if (!entrant || entrant.dropped || hasEnded(tournament)) return false;
    if (isSigningUp(tournament)) {
      tournaments.removeEntrant(entrant);
      showSignUp(world, tournament);
      return true;
    }
    tournaments.saveEntrant({ ...entrant, dropped: true });
    const match = matchAt(
      world,
      currentTables(world, tournament).find(({ entrants }) => entrants.includes(entrant.id)),
    );
    if (match && isUnderWay(match) && seatOf(match, userId) !== undefined) resign(world, match.id, userId);
    return true;
  });
}

/** The organiser's start. Where there is a check-in, the first one opens it and the second seats the field. */
export function startTournament(world: World, id: number): "check-in" | "running" {
  return changeTournament(world, id, (tournament) => {
    requireNotEnded(tournament);
    if (!isSigningUp(tournament)) throw new Denial(say("tournament.started"));
    if (tournament.rules.checkIn && tournament.status === "sign-up") {
      callCheckIn(world, tournament, true);
      return "check-in";
    }
    if (!seatField(world, tournament)) throw new Denial(say("tournament.too-few", { least: FEWEST_ENTRANTS }));
    return "running";
  });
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
    tell(world, tournament, say("tournament.postponed", { name: tournament.name, least: FEWEST_ENTRANTS }));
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
