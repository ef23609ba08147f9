import type { World } from "../../games/world.ts";
import type { Match } from "../../store/match.ts";
import type { Entrant, Table, Tournament } from "../../store/tournaments.ts";
import { Denial } from "../../text/denial.ts";
import { mention } from "../../text/mentions.ts";
import { dotted, say, type Text } from "../../text/phrase.ts";
import { type Standing, standingsOf } from "./standings.ts";

/** Loads a tournament, lets `change` alter it and saves it, all in one transaction. */
export function changeTournament<T>({ store }: World, id: number, change: (tournament: Tournament) => T): T {
  return store.transaction(() => {
    const tournament = store.tournaments.get(id);
    if (!tournament) throw new Denial(say("tournament.gone"));
    const result = change(tournament);
    store.tournaments.save(tournament);
    return result;
  });
}

export function isSigningUp({ status }: Tournament): boolean {
  return status === "sign-up" || status === "check-in";
}

export function hasEnded({ status }: Tournament): boolean {
  return status === "over" || status === "cancelled";
}

export function requireNotEnded(tournament: Tournament): void {
  if (hasEnded(tournament)) throw new Denial(say("tournament.ended"));
}

export function entrantOf({ store }: World, tournament: Tournament, userId: string): Entrant | undefined {
  return store.tournaments.entrants(tournament.id).find((entrant) => entrant.userId === userId);
}

export function requireEntrant(world: World, tournament: Tournament, userId: string): Entrant {
  const entrant = entrantOf(world, tournament, userId);
  if (!entrant) throw new Denial(say("tournament.not-entered", { who: mention(userId) }));
  return entrant;
}

export function entrantName({ name }: Entrant): Text {
  return name === "" ? say("tournament.erased") : name;
}

export function currentTables({ store }: World, tournament: Tournament): Table[] {
  return store.tournaments.tables(tournament.id).filter(({ round }) => round === tournament.round);
}

export function matchAt({ store }: World, table: Table | undefined): Match | undefined {
  return table?.matchId ? store.matches.get(table.matchId) : undefined;
}

/** The standings now, or as they were after a round. */
export function standings({ store }: World, { id, rules }: Tournament, afterRound = Infinity): Standing[] {
  const tables = store.tournaments.tables(id).filter(({ round }) => round <= afterRound);
  return standingsOf(rules, store.tournaments.entrants(id), tables);
}

export function showSignUp({ store }: World, tournament: Tournament): void {
  store.outbox.refresh(tournament, { kind: "sign-up", tournamentId: tournament.id });
}

export function roundName({ round, final }: Pick<Table, "round" | "final">): Text {
  return final ? say("tournament.final") : say("round", { round });
}

export function tableName(tournament: Tournament, table: Table): Text {
  return dotted([tournament.name, roundName(table), !table.final && say("tournament.table", { number: table.number })]);
}
