import { must } from "../../engine/lists.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { AlarmHandlers, GameEvent, Listener, TableRef, World } from "../../games/index.ts";
import { tell } from "../../games/index.ts";
import { HOUR } from "../../util/durations.ts";
import { factsOf, isSigningUp, recordAct, showSignUp } from "./entries.ts";
import { entrantsFrom, withdrawalOf } from "./field.ts";
import { abandonTournament, releaseTables } from "./organising.ts";
import { roundDeadline, tableDeadline, tableFinished } from "./rounds.ts";
import { CHECK_IN_TIME, openCheckIn, scheduleStart, startOnTime, withdraw } from "./sign-up.ts";
import { reopenTable } from "./tables.ts";
import type { Tournament } from "./types.ts";

/** Keeps tournaments in step with what happens to their games, their people and their server. */
export const TOURNAMENT_LISTENER: Listener = {
  hear,
  personalData: (world, userId) => ({
    tournaments: world.store.tournaments.entriesOf(userId).map(({ id, tournamentId }) => {
      const facts = factsOf(world, must(world.store.tournaments.get(tournamentId)));
      return entrantsFrom(facts).find((it) => it.id === id);
    }),
    removedFromTournaments: world.store.tournaments.removals.ofPerson(userId),
  }),
  hasStake: ({ store }, table, userId) =>
    store.tournaments.entriesOf(userId).some((it) => it.tournamentId === table.id),
};

export const TOURNAMENT_ALARMS = {
  "table-finished": (world, { subject }) => tableFinished(world, Number(subject)),
  "tournament-start": (world, { subject }) => startOnTime(world, Number(subject)),
  release: (world, { subject }) => releaseTables(world, Number(subject)),
  "check-in": (world, { subject }) => openCheckIn(world, Number(subject)),
  "round-deadline": (world, { subject, count, dueAt }) => roundDeadline(world, Number(subject), count, dueAt),
  "table-deadline": (world, { subject, count }) => tableDeadline(world, Number(subject), count),
} satisfies AlarmHandlers;

function hear(world: World, event: GameEvent): void {
  const { tournaments, alarms } = world.store;
  switch (event.type) {
    case "closed":
      // By an alarm, so that a player's last move never waits for the next round's seating.
      if (event.table) alarms.set("table-finished", event.table.tableId, world.now());
      return;
    case "forfeited":
      if (event.table) dropSeat(world, event.table, event.seat);
      return;
    case "renamed":
      return tournaments.rename(event.guildId, event.userId, event.name);
    case "stranded":
      if (event.table) reopenTable(world, event.table.tableId);
      return;
    case "channel-lost":
      for (const tournament of tournaments.underWayIn(event.channelId)) abandonTournament(world, tournament, null);
      return;
    case "server-removed":
      for (const { id } of [...tournaments.onServer(event.guildId), ...tournaments.running(event.guildId)]) {
        alarms.clear(id, "round-deadline", "tournament-start", "check-in");
      }
      return;
    case "server-returned":
      for (const tournament of tournaments.onServer(event.guildId).filter(isSigningUp)) {
        const { startsAt } = tournament;
        // Those who could not sign up or check in get their time back.
        const missed = startsAt !== null && startsAt < world.now() + CHECK_IN_TIME;
        if (missed) tournament.startsAt = startsAt + event.absence;
        tournaments.save(tournament);
        scheduleStart(world, tournament);
        if (missed) showSignUp(world, tournament);
      }
      for (const tournament of tournaments.running(event.guildId)) {
        if (tournament.deadline === null) continue;
        tournament.deadline += event.absence;
        tournaments.save(tournament);
        alarms.set("round-deadline", tournament.id, tournament.deadline);
      }
      return;
    case "downtime":
      for (const tournament of tournaments.running(event.scope)) delayRound(world, tournament, event.length);
      return;
    case "erasing":
      for (const { tournamentId } of tournaments.entriesOf(event.userId))
        withdraw(world, tournamentId, event.userId, "erased");
      return tournaments.removals.anonymise(event.userId);
    default:
  }
}

/** Whoever gives up a table is out of the tournament, and its channel hears of it. */
function dropSeat(world: World, { id, tableId }: TableRef, seat: Seat): void {
  const { tournaments } = world.store;
  const table = must(tournaments.table(tableId), "table");
  const entrant = must(tournaments.entrants(id).find((it) => it.id === table.entrants[seat]));
  const tournament = must(tournaments.get(id), "tournament");
  // In a league, their other games go on.
  if (withdrawalOf(entrant) || entrant.userId === null || tournament.division) return;
  recordAct(world, entrant, { kind: "forfeited", round: table.round });
  tell(world, tournament, { code: "tournament.dropped", name: tournament.name, userId: entrant.userId });
}

/** Its alarm has been moved already. The deadline was announced, so a real change to it is too. */
function delayRound(world: World, tournament: Tournament, by: number): void {
  const deadline = must(tournament.deadline) + by;
  world.store.tournaments.save({ ...tournament, deadline });
  if (Math.abs(by) >= HOUR && deadline > world.now() && (tournament.division?.number ?? 1) === 1)
    tell(world, tournament, { code: "tournament.delayed", name: tournament.name, deadline });
}
