import { must } from "../../engine/lists.ts";
import type { MapLabel, Viewer, World } from "../../games/index.ts";
import type { Entrant, Table, Tournament } from "../../store/tournaments.ts";
import { findTournament, standings } from "./entries.ts";
import type { Standing } from "./standings.ts";
import { seatedAt } from "./tables.ts";

export interface TournamentView extends Readonly<Omit<Tournament, "boards">> {
  /** The maps that its rounds are played on, each once. */
  readonly maps: readonly MapLabel[];
  /** Its current or last round is the final. */
  readonly final: boolean;
}

export type EntrantView = Readonly<Entrant>;

export interface TableView
  extends Readonly<Pick<Table, "id" | "round" | "number" | "final" | "messageId" | "outcome">> {
  readonly tournamentId: number;
  /** In turn order. */
  readonly entrants: readonly EntrantView[];
  readonly gameId: number | null;
}

/** Those under way first, then the newest. */
export function listTournaments(world: World, { guildId }: Viewer): TournamentView[] {
  return world.store.tournaments.onServer(guildId).map((it) => tournamentView(world, it));
}

export function tournamentWithId(world: World, viewer: Viewer, id: number): TournamentView {
  return tournamentView(world, findTournament(world, viewer, id));
}

/** The tournament that a thread is a table of. */
export function tournamentOfThread(world: World, viewer: Viewer, channelId: string): TournamentView | undefined {
  const tournament = world.store.tournaments.seatedIn(channelId);
  return tournament && tournamentWithId(world, viewer, tournament.id);
}

export function entrantsOf(world: World, viewer: Viewer, id: number): EntrantView[] {
  return world.store.tournaments.entrants(findTournament(world, viewer, id).id);
}

export function standingsIn(world: World, viewer: Viewer, id: number, afterRound?: number): Standing[] {
  return standings(world, findTournament(world, viewer, id), afterRound);
}

/** The tables of every round so far. */
export function tablesOf(world: World, viewer: Viewer, id: number): TableView[] {
  const entrants = new Map(entrantsOf(world, viewer, id).map((entrant) => [entrant.id, entrant]));
  return world.store.tournaments.tables(id).map((table) =>
    tableView(
      table,
      table.entrants.map((it) => must(entrants.get(it))),
    ),
  );
}

/** A table that still needs its thread. */
export function tableToOpen(world: World, id: number): { tournament: TournamentView; table: TableView } | undefined {
  const table = world.store.tournaments.table(id);
  const tournament = table && world.store.tournaments.get(table.tournamentId);
  if (!table || table.outcome || tournament?.status !== "running") return undefined;
  return { tournament: tournamentView(world, tournament), table: tableView(table, seatedAt(world, table)) };
}

export function tournamentView({ store }: World, { boards, ...tournament }: Tournament): TournamentView {
  const { format, rounds, final } = tournament.rules;
  const used = new Set(
    boards.slice(0, format === "swiss" && !tournament.division ? rounds + Number(final) : undefined),
  );
  return {
    ...tournament,
    final: store.tournaments.isAtFinal(tournament.id),
    maps: [...used].map((board) => store.maps.get(board)).map(({ id, name }) => ({ id, name })),
  };
}

function tableView(table: Table, entrants: readonly EntrantView[]): TableView {
  const { id, tournamentId, round, number, final, messageId, outcome, matchId } = table;
  return { id, tournamentId, round, number, final, messageId, outcome, entrants, gameId: matchId };
}
