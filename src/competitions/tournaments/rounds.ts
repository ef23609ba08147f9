import { groupBy, must } from "../../engine/lists.ts";
import { rollCityTiles } from "../../engine/setup.ts";
import type { World } from "../../games/index.ts";
import {
  isRemovedFrom,
  isUnderWay,
  startOvertime,
  stopTable,
  tableGame,
  tablePlacing,
  tell,
  tiedPlacing,
} from "../../games/index.ts";
import { DAY } from "../../util/durations.ts";
import { reviewChampions } from "../honours/review.ts";
import { changeTournament, currentTables, factsOf } from "./entries.ts";
import { fieldOf } from "./field.ts";
import { seatRound } from "./seating.ts";
import { seatedAt, seatTable } from "./tables.ts";
import type { Table, Tournament } from "./types.ts";

/** Longer than any overtime can last. A table that is still open then is scored as it stands. */
const LAST_CALL = 4 * DAY;

/** Seats the next round, or ends the tournament. Threads are opened afterwards, through the outbox. */
export function nextRound(world: World, tournament: Tournament): void {
  const { store, dice } = world;
  const { rules } = tournament;
  const field = fieldOf(factsOf(world, tournament));
  if (field.length < 2) return conclude(world, tournament);

  const round = ++tournament.round;
  tournament.roundTime = rules.roundTime;
  tournament.deadline = world.now() + rules.roundTime;
  store.alarms.set("round-deadline", tournament.id, tournament.deadline);

  const history = [...groupBy(store.tournaments.tables(tournament.id), (table) => table.round).values()];
  const seating = seatRound(
    field.map(({ entrant, points }) => ({ id: entrant.id, points })),
    rules.tableSize,
    history.map((tables) => tables.map(({ entrants }) => entrants)),
    dice,
  );
  const final = rules.format === "swiss" ? round > rules.rounds : seating.length === 1;
  const board = must(tournament.boards[(round - 1) % tournament.boards.length]);
  const map = store.maps.get(board);
  const cityTiles = rollCityTiles(map, dice);
  const { name, deadline } = tournament;
  tell(world, tournament, {
    code: "tournament.round-opens",
    name,
    round: { round, final },
    map: { id: map.id, name: map.name },
    deadline,
  });
  for (const [n, entrants] of seating.entries()) {
    seatTable(world, tournament, { round, number: n + 1, final, board, cityTiles, entrants });
  }
}

function conclude(world: World, tournament: Tournament): void {
  tournament.status = "over";
  tournament.deadline = null;
  world.store.alarms.clear(tournament.id, "round-deadline");
  world.store.tournaments.removals.liftAll(tournament.id);
  reviewChampions(world, tournament.guildId);
}

export function tableFinished(world: World, tableId: number): void {
  const { store } = world;
  const table = store.tournaments.table(tableId);
  if (!table || table.outcome) return;
  // It may have been opened since its round's deadline found it waiting.
  const game = tableGame(world, table.matchId);
  if (game && isUnderWay(game)) return;
  changeTournament(world, table.tournamentId, (tournament) => {
    if (tournament.status !== "running") return;
    score(world, table);
    if (currentTables(world, tournament).some(({ outcome }) => !outcome)) return;
    if (tournament.division) {
      store.alarms.set("season", tournament.division.leagueId, world.now());
      return conclude(world, tournament);
    }
    store.outbox.post(tournament, { kind: "standings", tournamentId: tournament.id, round: tournament.round });
    nextRound(world, tournament);
  });
}

/** Passes the deadline on to each table, so that a large round takes many short steps. */
export function roundDeadline(world: World, id: number, rung: number, dueAt: number): void {
  const { alarms, tournaments } = world.store;
  const tournament = tournaments.get(id);
  if (tournament?.status !== "running" || isRemovedFrom(world, tournament.guildId)) return;
  alarms.set("round-deadline", id, world.now() + LAST_CALL, rung + 1);
  for (const table of currentTables(world, tournament)) {
    if (!table.outcome) alarms.set("table-deadline", table.id, dueAt, rung);
  }
}

export function tableDeadline(world: World, tableId: number, rung: number): void {
  const { alarms, tournaments } = world.store;
  const table = tournaments.table(tableId);
  if (!table || tournaments.get(table.tournamentId)?.status !== "running") return;
  const game = tableGame(world, table.matchId);
  if (!game) return alarms.set("table-finished", tableId, world.now());
  if (!isUnderWay(game)) return;
  if (rung === 0) startOvertime(world, game.id);
  else stopTable(world, game.id);
}

/** A table that was never opened is a tie among those who did not give up. */
function score(world: World, table: Table): void {
  const placing =
    table.matchId === null
      ? tiedPlacing(seatedAt(world, table).map(({ dropped }) => dropped))
      : tablePlacing(world, table.matchId);
  world.store.tournaments.saveTable({ ...table, outcome: placing.seats });
}
