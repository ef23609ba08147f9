import { isDeepStrictEqual } from "node:util";
import type { Actor, GameView, Viewer, World } from "../../games/index.ts";
import { isUnderWay, tableGame } from "../../games/index.ts";
import { maySee } from "../audience.ts";
import { refused } from "../refusals.ts";
import { isDropped, type TournamentFacts } from "./field.ts";
import type { Act, Entrant, Table, Tournament } from "./types.ts";

/** Loads a tournament, lets `change` alter it and saves it, all in one transaction. */
export function changeTournament<T>({ store }: World, id: number, change: (tournament: Tournament) => T): T {
  return store.transaction(() => {
    const tournament = store.tournaments.get(id);
    if (!tournament) throw refused({ code: "tournament.gone" });
    const result = change(tournament);
    store.tournaments.save(tournament);
    return result;
  });
}

/** Every look at a tournament or a division begins here. */
export function findTournament(world: World, viewer: Viewer, id: number): Tournament {
  const tournament = world.store.tournaments.get(id);
  if (!tournament || !maySee(world, viewer, tournament)) throw refused({ code: "tournament.gone" });
  return tournament;
}

export function isOrganiser({ store }: World, { guildId, manager, roles }: Actor): boolean {
  const { organiserRole } = store.preferences.server(guildId);
  return manager || (organiserRole !== null && roles.includes(organiserRole));
}

export function requireOrganiser(world: World, actor: Actor): void {
  if (!isOrganiser(world, actor)) throw refused({ code: "tournament.organisers-only" });
}

/** `changeTournament` at an organiser's request. */
export function organise<T>(world: World, actor: Actor, id: number, change: (tournament: Tournament) => T): T {
  requireOrganiser(world, actor);
  return changeTournament(world, findOwnTournament(world, actor, id).id, change);
}

/** Like `findTournament`, for a change. A division is changed through its league. */
export function findOwnTournament(world: World, viewer: Viewer, id: number): Tournament {
  const tournament = findTournament(world, viewer, id);
  if (tournament.division) throw refused({ code: "tournament.is-league" });
  return tournament;
}

export function isSigningUp({ status }: Pick<Tournament, "status">): boolean {
  return status === "sign-up" || status === "check-in";
}

export function hasEnded({ status }: Pick<Tournament, "status">): boolean {
  return status === "over" || status === "cancelled";
}

export function requireNotEnded(tournament: Tournament): void {
  if (hasEnded(tournament)) throw refused({ code: "tournament.ended" });
}

export function entrantOf({ store }: World, tournament: Tournament, userId: string): Entrant | undefined {
  return store.tournaments.entrants(tournament.id).find((entrant) => entrant.userId === userId);
}

export function requireEntrant(world: World, tournament: Tournament, userId: string): Entrant {
  const entrant = entrantOf(world, tournament, userId);
  if (!entrant) throw refused({ code: "tournament.not-entered", userId });
  return entrant;
}

export function currentTables({ store }: World, tournament: Tournament): Table[] {
  return store.tournaments.tables(tournament.id).filter(({ round }) => round === tournament.round);
}

export function factsOf({ store: { tournaments } }: World, tournament: Tournament): TournamentFacts {
  const { id, announced } = tournament;
  const corrections = (): number[] => tournaments.corrections(id).map((it) => it.id);
  return {
    ...tournament,
    announced: announced && isDeepStrictEqual(announced.corrections, corrections()) ? announced : null,
    entrants: tournaments.entrants(id),
    tables: tournaments.scorecards(id),
  };
}

export function recordAct({ store }: World, entrant: Entrant, ...acts: Act[]): void {
  store.tournaments.saveEntrant({ ...entrant, acts: [...entrant.acts, ...acts] });
}

/** Whether an entrant is still to be paired. */
export function isPlaying({ store }: World, entrant: Entrant): boolean {
  return !isDropped(entrant, store.tournaments.scorecards(entrant.tournamentId));
}

export function showSignUp({ store }: World, tournament: Tournament): void {
  store.outbox.refresh(tournament, { kind: "sign-up", tournamentId: tournament.id });
}

/** The games of this round that are still being played. */
export function runningGames(world: World, tournament: Tournament): GameView[] {
  return currentTables(world, tournament)
    .flatMap(({ matchId }) => tableGame(world, matchId) ?? [])
    .filter(isUnderWay);
}
