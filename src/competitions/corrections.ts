import { isDeepStrictEqual } from "node:util";
import { must } from "../engine/lists.ts";
import type { Actor, News, SeatResult, World } from "../games/index.ts";
import { correctTable, lowestPlaceFor, restoreTable, tableGame, tell } from "../games/index.ts";
import { announceChanges } from "./consequences.ts";
import { divisionOf, findLeague } from "./leagues/records.ts";
import { refused } from "./refusals.ts";
import type { CorrectionRequest, LeagueCorrection, TournamentCorrection } from "./schemas.ts";
import { factsOf, findOwnTournament, findTournament, requireEntrant, requireOrganiser } from "./tournaments/entries.ts";
import { championsOf, entrantsFrom, type TournamentFacts, withdrawalOf } from "./tournaments/field.ts";
import type { EntrantView, Table, TableCorrection, Tournament } from "./tournaments/types.ts";
import type { TableView, TournamentView } from "./tournaments/views.ts";
import { tableView, tournamentView } from "./tournaments/views.ts";

// A correction moves one player to another place at a finished table of a tournament or a league.

/** A correction, with its table as it is now. */
export interface CorrectionView {
  readonly id: number;
  readonly tournament: TournamentView;
  readonly table: TableView;
  /** The one who was moved. */
  readonly entrant: EntrantView;
}

export function correctInTournament(
  world: World,
  actor: Actor,
  id: number,
  request: TournamentCorrection,
): CorrectionView {
  requireOrganiser(world, actor);
  const tournament = findOwnTournament(world, actor, id);
  const { userId, round } = request;
  const thread = threadTable(world, request);
  if (thread?.tournamentId === id && round === undefined) return correct(world, thread, request);
  const table = finishedTables(world, tournament, userId).findLast((it) => it.round === (round ?? it.round));
  if (!table) throw refused({ code: "tournament.no-result", userId });
  return correct(world, table, request);
}

export function correctInLeague(world: World, actor: Actor, id: number, request: LeagueCorrection): CorrectionView {
  requireOrganiser(world, actor);
  const league = findLeague(world, actor, id);
  const { userId, table: number } = request;
  const thread = threadTable(world, request);
  const here = thread && tournamentOf(world, thread).division;
  const threadSeason = here?.leagueId === id ? here.season : undefined;
  const { season = threadSeason ?? league.season } = request;
  if (thread && season === threadSeason && number === undefined) return correct(world, thread, request);
  const division = divisionOf(world, id, season, userId);
  const tables = (division ? finishedTables(world, division, userId) : []).filter(
    (it) => it.number === (number ?? it.number),
  );
  const [table] = tables;
  if (!table) throw refused({ code: "tournament.no-result", userId });
  if (tables.length > 1) throw refused({ code: "league.which-table", tables: tables.map((it) => it.number) });
  return correct(world, table, request);
}

/** Takes back a correction in a tournament or a division. Those at one table are taken back in reverse order. */
export function takeBack(world: World, actor: Actor, tournamentId: number, id: number): CorrectionView {
  const { tournaments } = world.store;
  requireOrganiser(world, actor);
  const made = tournaments.corrections(findTournament(world, actor, tournamentId).id);
  const correction = made.find((it) => it.id === id);
  if (!correction) throw refused({ code: "correction.gone" });
  if (!latestAtEachTable(made).includes(correction)) throw refused({ code: "correction.superseded" });
  const table = must(tournaments.table(correction.tableId), "table");
  return changeOutcome(world, table, "table.restored", () => {
    tournaments.removeCorrection(id);
    return { correction, outcome: restoreTable(world, table.matchId, correction.previous) };
  });
}

/** Of corrections given oldest first, those that can be taken back. Newest first. */
export function latestAtEachTable(made: readonly TableCorrection[]): TableCorrection[] {
  return [...new Map(made.map((it) => [it.tableId, it])).values()].toSorted((a, b) => b.id - a.id);
}

function correct(world: World, table: Table, { userId, place, shared = false }: CorrectionRequest): CorrectionView {
  const { tournaments } = world.store;
  const { id: tableId, tournamentId, outcome: previous } = table;
  const seat = table.entrants.indexOf(tournaments.entrants(tournamentId).find((it) => it.userId === userId)?.id ?? -1);
  if (seat < 0) throw refused({ code: "correction.not-here", userId });
  if (!previous) throw refused({ code: "correction.unfinished" });
  if (place > previous.length) throw refused({ code: "tournament.no-such-place", seats: previous.length });
  if (place > lowestPlaceFor(previous, seat)) throw refused({ code: "tournament.behind-forfeit" });
  return changeOutcome(world, table, "table.corrected", () => {
    const outcome = correctTable(world, table.matchId, previous, { seat, place, shared }).seats;
    // As when a command is sent twice, which would otherwise have to be taken back twice.
    if (isDeepStrictEqual(outcome, previous)) throw refused({ code: "correction.no-change" });
    return { correction: tournaments.addCorrection({ tournamentId, tableId, seat, previous }), outcome };
  });
}

/** Gives a finished table the outcome that `change` returns, and announces it with all that follows from it. */
function changeOutcome(
  world: World,
  table: Table,
  code: "table.corrected" | "table.restored",
  change: () => { correction: TableCorrection; outcome: readonly SeatResult[] },
): CorrectionView {
  const tournament = tournamentOf(world, table);
  const facts = factsOf(world, tournament);
  return announceChanges(world, tournament, () => {
    const { correction, outcome } = change();
    if (hasMovedOn(tournament, table)) requireSameField(facts, table, outcome);
    world.store.tournaments.saveTable({ ...table, outcome });
    const view = correctionView(world, correction);
    const { name, division } = tournament;
    const { round, final, number } = table;
    const { place, forfeit } = must(outcome[correction.seat]);
    const label = { name, division, round, final, number };
    const news: News = { code, table: label, userId: view.entrant.userId, place, forfeit };
    for (const address of [tournament, tableGame(world, table.matchId)]) if (address) tell(world, address, news);
    return view;
  });
}

export function correctionView(world: World, { id, tableId, seat }: TableCorrection): CorrectionView {
  const table = must(world.store.tournaments.table(tableId), "table");
  const tournament = tournamentOf(world, table);
  const all = entrantsFrom(factsOf(world, tournament));
  const seated = table.entrants.map((entrantId) => must(all.find((it) => it.id === entrantId)));
  return {
    id,
    tournament: tournamentView(world, tournament),
    table: tableView(table, seated),
    entrant: must(seated[seat]),
  };
}

function threadTable({ store }: World, { channelId }: CorrectionRequest): Table | undefined {
  return channelId === undefined ? undefined : store.tournaments.tableIn(channelId);
}

function tournamentOf({ store }: World, { tournamentId }: Table): Tournament {
  return must(store.tournaments.get(tournamentId), "tournament");
}

function finishedTables(world: World, tournament: Tournament, userId: string): Table[] {
  const { id } = requireEntrant(world, tournament, userId);
  return world.store.tournaments.tables(tournament.id).filter((it) => it.outcome && it.entrants.includes(id));
}

/** Whether a table's result has already decided who went on in a knockout. */
function hasMovedOn({ rules, status, round }: Tournament, table: Table): boolean {
  const open = status === "running" && table.round === round;
  return rules.format === "knockout" && !table.final && status !== "cancelled" && !open;
}

/** Nobody who is out of a knockout may be put ahead of someone who went on, and nobody who went on may forfeit. */
function requireSameField(facts: TournamentFacts, table: Table, after: readonly SeatResult[]): void {
  const before = must(table.outcome, "outcome");
  const later = facts.tables.filter(({ round }) => round > table.round);
  const wentOn = new Set([...later.flatMap(({ entrants }) => entrants), ...championsOf(facts)]);
  const seats = [...table.entrants.keys()];
  const on = seats.filter((seat) => wentOn.has(must(table.entrants[seat])));
  // Someone who has left or was dropped would not have gone on from any place.
  const gone = new Set(facts.entrants.filter(withdrawalOf).map(({ id }) => id));
  const beaten = seats.filter((seat) => !on.includes(seat) && !gone.has(must(table.entrants[seat])));
  const ahead = (outcome: readonly SeatResult[], a: number, b: number): boolean =>
    must(outcome[a]).place < must(outcome[b]).place;
  const isOvertaken = (seat: number): boolean =>
    beaten.some((out) => ahead(after, out, seat) && !ahead(before, out, seat));
  if (on.some((seat) => must(after[seat]).forfeit || isOvertaken(seat))) throw refused({ code: "tournament.moved-on" });
}
