import { must } from "../../engine/lists.ts";
import type { Actor, News, World } from "../../games/index.ts";
import { correctTable, lowestPlaceFor, tableGame, tell } from "../../games/index.ts";
import type { Correction, SeatResult } from "../../store/results.ts";
import type { Table } from "../../store/tournaments.ts";
import { organise, requireEntrant } from "./entries.ts";
import { crown } from "./field.ts";
import { refused } from "./refusals.ts";
import { placesGoingOn } from "./standings.ts";

export interface CorrectionRequest {
  readonly userId: string;
  readonly place: number;
  /** Tie with whoever has that place, instead of moving them down. */
  readonly shared?: boolean;
  /** The player's latest finished table, if not given. */
  readonly round?: number;
}

/** Moves one player to another place at a finished table. Standings, titles, stats and ratings follow. */
export function correctResult(world: World, actor: Actor, id: number, request: CorrectionRequest): void {
  const { tournaments, outbox } = world.store;
  const { userId, place, shared = false, round } = request;
  organise(world, actor, id, (tournament) => {
    const { name } = tournament;
    const entrant = requireEntrant(world, tournament, userId);
    const table = tournaments
      .tables(id)
      .findLast((it) => it.outcome && it.entrants.includes(entrant.id) && it.round === (round ?? it.round));
    if (!table?.outcome) throw refused({ code: "tournament.no-result", userId });
    const seat = table.entrants.indexOf(entrant.id);

    const outcome = correctedOutcome(world, table, { seat, place, shared });
    const given = must(outcome[seat]).place;
    const eliminates = tournament.rules.format === "knockout" && !table.final && tournament.status !== "cancelled";
    const open = tournament.status === "running" && table.round === tournament.round;
    if (eliminates && !open) requireSameField(world, table, table.outcome, outcome);
    tournaments.saveTable({ ...table, outcome });

    const label = { round: table.round, final: table.final };
    const news: News = { code: "tournament.corrected", name, userId, place: given, round: label };
    const game = tableGame(world, table.matchId);
    tell(world, tournament, news);
    if (game) tell(world, game, news);
    if (eliminates && open && entrant.dropped && given <= placesGoingOn(table, tournament.rules.tableSize)) {
      tournaments.saveEntrant({ ...entrant, dropped: false });
      tell(world, tournament, { code: "tournament.back", name, userId }, [userId]);
    }
    if (tournament.status !== "over") return;
    crown(world, tournament);
    outbox.post(tournament, { kind: "standings", tournamentId: id, round: tournament.round });
  });
}

/** A finished table's outcome with one seat moved. Its game's stats and ratings follow. */
export function correctedOutcome(world: World, table: Table, correction: Correction): readonly SeatResult[] {
  const { seat, place } = correction;
  const outcome = must(table.outcome, "outcome");
  if (place < 1 || place > outcome.length) throw refused({ code: "tournament.no-such-place", seats: outcome.length });
  if (place > lowestPlaceFor(outcome, seat)) throw refused({ code: "tournament.behind-forfeit" });
  return correctTable(world, table.matchId, outcome, correction).seats;
}

/** Once a knockout has moved on, nobody who is out may be put ahead of someone who went on. */
function requireSameField(
  { store }: World,
  table: Table,
  before: readonly SeatResult[],
  after: readonly SeatResult[],
): void {
  const later = store.tournaments.tables(table.tournamentId).filter(({ round }) => round > table.round);
  const champions = store.tournaments.entrants(table.tournamentId).filter(({ champion }) => champion);
  const wentOn = new Set([...later.flatMap(({ entrants }) => entrants), ...champions.map(({ id }) => id)]);
  const seats = [...table.entrants.keys()];
  const isOn = (seat: number): boolean => wentOn.has(must(table.entrants[seat]));
  const ahead = (outcome: readonly SeatResult[], a: number, b: number): boolean =>
    must(outcome[a]).place < must(outcome[b]).place;
  const overtakes = seats.some(
    (out) => !isOn(out) && seats.some((on) => isOn(on) && ahead(after, out, on) && !ahead(before, out, on)),
  );
  if (overtakes) throw refused({ code: "tournament.moved-on" });
}
