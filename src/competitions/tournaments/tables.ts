import { must } from "../../engine/lists.ts";
import { makeRules } from "../../engine/rules.ts";
import { OVERTIME_CLOCK, shareLeft, startTimer, timerFor } from "../../games/clocks.ts";
import { addressOf, isAiTurn, newPerson, peoplePresent } from "../../games/players.ts";
import { relocate, serverLanguage } from "../../games/servers.ts";
import { begin, newMatch } from "../../games/start.ts";
import { alert, tell, type World } from "../../games/world.ts";
import type { Match, Player } from "../../store/match.ts";
import type { Entrant, Table, Tournament } from "../../store/tournaments.ts";
import { wordDuration } from "../../text/durations.ts";
import { dateTime, mention, timestamp } from "../../text/mentions.ts";
import { allOf, lines, say } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { tableName } from "./entries.ts";

export function seatedAt({ store }: World, table: Table): Entrant[] {
  const entrants = store.tournaments.entrants(table.tournamentId);
  return table.entrants.map((id) =>
    must(
      entrants.find((entrant) => entrant.id === id),
      "entrant",
    ),
  );
}

/** Starts a table's game once its thread exists. It runs in the transaction that settles the table's message. */
export function openTable(world: World, tableId: number, threadId: string): void {
  const { store } = world;
  const table = store.tournaments.table(tableId);
  const tournament = table && store.tournaments.get(table.tournamentId);
  if (!table || table.outcome || tournament?.status !== "running") return;
  const thread = { guildId: tournament.guildId, channelId: threadId };
  if (table.matchId !== null) return relocate(world, table.matchId, thread);

  const allowance = Math.floor(tournament.roundTime / table.entrants.length);
  const match = newMatch(world, thread, {
    hostId: null,
    name: asPlain(tableName(tournament, table), serverLanguage(world, tournament.guildId)),
    rules: makeRules(),
    board: table.board,
    rated: true,
    clock: tournament.rules.clock,
    tournament: { id: tournament.id, tableId, allowance, overtime: false },
    players: seatedAt(world, table).map(
      ({ userId, name, dropped }): Player => ({
        ...newPerson(userId, name),
        presence: dropped ? "resigned" : "seated",
      }),
    ),
  });
  welcome(world, tournament, match, allowance);
  begin(world, match, table.cityTiles);
  store.matches.save(match);
  store.tournaments.saveTable({ ...table, matchId: match.id });
}

/** A table's thread was deleted: its game moves to a new one. */
export function reopenTable({ store }: World, tableId: number): void {
  const table = must(store.tournaments.table(tableId), "table");
  store.tournaments.saveTable({ ...table, messageId: null });
  store.outbox.post(must(store.tournaments.get(table.tournamentId)), { kind: "table", tableId });
}

/** The round's deadline: the table plays out its current round on a short clock, and is scored as it stands. */
export function callTime(world: World, match: Match): void {
  const { states } = world.store;
  const seating = must(match.tournament, "tournament");
  for (const [seat, player] of match.players.entries()) player.overdrawn = shareLeft(world, match, seat) < 0;
  seating.overtime = true;
  const { current, turnStart } = states.load(match);
  const cutOff = current.turn.round;
  states.save(match, { current: { ...current, cutOff }, turnStart: { ...turnStart, cutOff } });
  match.version++;

  const overdrawn = match.players.flatMap((player, seat) => (player.overdrawn ? [addressOf(match, seat)] : []));
  const deadline = isAiTurn(match) ? null : shortenClock(world, match);
  const news = lines([
    say("news.overtime", { time: wordDuration(Math.min(OVERTIME_CLOCK, match.clock ?? Infinity)) }),
    overdrawn.length > 0 && say("news.overdrawn", { who: allOf(overdrawn) }),
    deadline !== null && say("news.due", { who: addressOf(match, match.progress.seat), when: timestamp(deadline) }),
  ]);
  alert(world, match, news, peoplePresent(match));
}

function shortenClock(world: World, match: Match): number {
  const short = timerFor(world, match);
  const deadline = Math.min(must(short.deadline), match.timer?.deadline ?? Infinity);
  startTimer(world, match, { ...short, deadline, startedAt: match.timer?.startedAt ?? short.startedAt });
  world.store.alarms.clear(match.id, "remind");
  return deadline;
}

function welcome(world: World, { deadline }: Tournament, match: Match, allowance: number): void {
  const people = peoplePresent(match);
  const facts = {
    who: allOf(people.map(mention)),
    when: dateTime(must(deadline)),
    time: wordDuration(allowance),
  };
  tell(world, match, say("tournament.welcome", facts), people);
}
