import type { GameEvent, Listener, Rings, World } from "../../games/index.ts";
import { abandonTournament } from "./organising.ts";
import { roundDeadline, tableFinished } from "./rounds.ts";
import { openCheckIn, startOnTime, withdraw } from "./sign-up.ts";
import { reopenTable } from "./tables.ts";

/** Keeps tournaments in step with what happens to their games, their people and their server. */
export const TOURNAMENT_LISTENER: Listener = {
  hear,
  hasStake: ({ store }, table, userId) =>
    store.tournaments.entriesOf(userId).some((it) => it.tournamentId === table.id),
};

export const TOURNAMENT_RINGS = {
  "table-finished": (world, { subject }) => tableFinished(world, Number(subject)),
  "tournament-start": (world, { subject }) => startOnTime(world, Number(subject)),
  "check-in": (world, { subject }) => openCheckIn(world, Number(subject)),
  "round-deadline": (world, { subject, count }) => roundDeadline(world, Number(subject), count),
} satisfies Rings;

function hear(world: World, event: GameEvent): void {
  const { tournaments, alarms } = world.store;
  switch (event.type) {
    case "closed":
      // By an alarm, so that a player's last move never waits for the next round's seating.
      if (event.table) alarms.set("table-finished", event.table.tableId, world.now());
      return;
    case "resigned": {
      const entry = tournaments.entriesOf(event.userId).find(({ tournamentId }) => tournamentId === event.table?.id);
      if (entry) tournaments.saveEntrant({ ...entry, dropped: true });
      return;
    }
    case "stranded":
      if (event.table) reopenTable(world, event.table.tableId);
      return;
    case "channel-lost":
      for (const tournament of tournaments.underWayIn(event.channelId)) abandonTournament(world, tournament, null);
      return;
    case "server-removed":
      for (const { id } of tournaments.onServer(event.guildId)) alarms.clear(id, "round-deadline");
      return;
    case "server-returned":
      for (const tournament of tournaments.onServer(event.guildId)) {
        if (tournament.deadline === null) continue;
        tournament.deadline += event.absence;
        tournaments.save(tournament);
        alarms.set("round-deadline", tournament.id, tournament.deadline);
      }
      return;
    case "downtime":
      return tournaments.delayDeadlines(event.length);
    case "erasing":
      for (const { tournamentId } of tournaments.entriesOf(event.userId)) withdraw(world, tournamentId, event.userId);
      return;
    default:
  }
}
