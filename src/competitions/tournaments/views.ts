import { must } from "../../engine/lists.ts";
import type { MapLabel, Viewer, World } from "../../games/index.ts";
import { maySee } from "../audience.ts";
import { type Warning, warningsFor } from "../warnings.ts";
import { factsOf, findTournament } from "./entries.ts";
import { entrantsFrom, standingsFrom } from "./field.ts";
import type { Standing } from "./standings.ts";
import { seatedAt } from "./tables.ts";
import type { EntrantView, Table, Tournament } from "./types.ts";

export interface TournamentView extends Readonly<Omit<Tournament, "boards" | "announced">> {
  /** The maps that its rounds are played on, each once. */
  readonly maps: readonly MapLabel[];
  readonly warnings: readonly Warning[];
  /** Its current or last round is the final. */
  readonly final: boolean;
}

export interface TableView
  extends Readonly<Pick<Table, "id" | "round" | "number" | "final" | "messageId" | "outcome">> {
  readonly tournamentId: number;
  /** In turn order. */
  readonly entrants: readonly EntrantView[];
  readonly gameId: number | null;
}

/** Those under way first, then the newest. */
export function listTournaments(world: World, viewer: Viewer): TournamentView[] {
  return world.store.tournaments
    .onServer(viewer.guildId)
    .filter((it) => maySee(world, viewer, it))
    .map((it) => tournamentView(world, it));
}

export function tournamentWithId(world: World, viewer: Viewer, id: number): TournamentView {
  return tournamentView(world, findTournament(world, viewer, id));
}

/** The tournament that a thread is a table of. */
export function tournamentOfThread(world: World, viewer: Viewer, channelId: string): TournamentView | undefined {
  const table = world.store.tournaments.tableIn(channelId);
  const tournament = table && world.store.tournaments.get(table.tournamentId);
  return tournament && maySee(world, viewer, tournament) ? tournamentView(world, tournament) : undefined;
}

export function entrantsOf(world: World, viewer: Viewer, id: number): EntrantView[] {
  return entrantsFrom(factsOf(world, findTournament(world, viewer, id)));
}

export function standingsIn(world: World, viewer: Viewer, id: number, afterRound?: number): Standing[] {
  return standingsFrom(factsOf(world, findTournament(world, viewer, id)), afterRound);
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

export function tournamentView(
  { store }: World,
  { boards, announced: _announced, ...tournament }: Tournament,
): TournamentView {
  const { format, rounds, final } = tournament.rules;
  const used = new Set(
    boards.slice(0, format === "swiss" && !tournament.division ? rounds + Number(final) : undefined),
  );
  const maps = [...used].map((board) => store.maps.get(board));
  return {
    ...tournament,
    final: store.tournaments.isAtFinal(tournament.id),
    maps: maps.map(({ id, name }) => ({ id, name })),
    warnings: warningsFor(tournament.rules, tournament.rules.roundTime, maps),
  };
}

export function tableView(table: Table, entrants: readonly EntrantView[]): TableView {
  const { id, tournamentId, round, number, final, messageId, outcome, matchId } = table;
  return { id, tournamentId, round, number, final, messageId, outcome, entrants, gameId: matchId };
}
