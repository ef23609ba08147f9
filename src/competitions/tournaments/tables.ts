import { must } from "../../engine/lists.ts";
import type { World } from "../../games/index.ts";
import { releaseTable, relocate, startTable, tell } from "../../games/index.ts";
import { entrantView } from "./field.ts";
import type { EntrantView, Table, Tournament } from "./types.ts";

/** The entrants at a table that has no result yet, in turn order. */
export function seatedAt({ store }: World, table: Table): EntrantView[] {
  const entrants = store.tournaments.entrants(table.tournamentId);
  return table.entrants.map((id) => entrantView(must(entrants.find((entrant) => entrant.id === id)), [table]));
}

/** Starts a table's game once its thread exists. It runs in the transaction that settles the table's message. */
export function openTable(world: World, tableId: number, threadId: string, name: string): void {
  const { store } = world;
  const table = store.tournaments.table(tableId);
  const tournament = table && store.tournaments.get(table.tournamentId);
  if (!table || table.outcome || tournament?.status !== "running") return;
  if (table.matchId !== null)
    return relocate(world, table.matchId, { channelId: threadId, parentId: tournament.channelId });

  const thread = { guildId: tournament.guildId, channelId: threadId, parentId: tournament.channelId };
  const allowance = Math.floor(tournament.roundTime / table.entrants.length);
  const people = seatedAt(world, table);
  const userIds = people.flatMap(({ userId, dropped }) => (userId && !dropped ? [userId] : []));
  tell(world, thread, { code: "tournament.welcome", userIds, deadline: must(tournament.deadline), allowance }, userIds);
  const { board, cityTiles } = table;
  const game = {
    name,
    board,
    cityTiles,
    allowance,
    people,
    clock: tournament.rules.clock,
    houseRules: tournament.rules.houseRules,
  };
  const matchId = startTable(world, thread, { ...game, table: { id: tournament.id, tableId } });
  store.tournaments.saveTable({ ...table, matchId });
}

/** Notes the message that a table's thread is started from. */
export function tablePosted({ store }: World, tableId: number, messageId: string): void {
  const table = store.tournaments.table(tableId);
  if (table) store.tournaments.saveTable({ ...table, messageId });
}

/** A table's thread, or the message that it hangs from, was deleted: it gets a new one, if its tournament goes on. */
export function reopenTable(world: World, tableId: number): void {
  const { store } = world;
  const table = must(store.tournaments.table(tableId), "table");
  const tournament = must(store.tournaments.get(table.tournamentId));
  if (tournament.status !== "running") return releaseTable(world, must(table.matchId), null);
  store.tournaments.saveTable({ ...table, messageId: null });
  store.outbox.post(tournament, { kind: "table", tableId });
}

/** Its thread is opened afterwards, through the outbox. */
export function seatTable(
  { store }: World,
  tournament: Tournament,
  table: Pick<Table, "round" | "number" | "final" | "board" | "cityTiles" | "entrants">,
): void {
  const unopened = { tournamentId: tournament.id, messageId: null, matchId: null, outcome: null };
  store.outbox.post(tournament, { kind: "table", tableId: store.tournaments.addTable({ ...table, ...unopened }) });
}
