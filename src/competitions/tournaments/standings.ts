import { count, groupBy, must, sum } from "../../engine/lists.ts";
import type { EntrantView, Scorecard, TournamentRules } from "./types.ts";

/** For a win. Last place gets 0 and the rest are spread evenly, so every table size averages 6. */
export const WINNER_POINTS = 12;

export interface Standing {
  readonly place: number;
  readonly entrant: EntrantView;
  readonly games: number;
  readonly points: number;
  /** First tie-break: the opponents' average points for each game. */
  readonly opponents: number;
  /** Second tie-break: their score as a percentage of their table's average. */
  readonly share: number;
  /** They sat at the final table, which outranks all points. */
  readonly finalist: boolean;
}

/** Each seat's placing points. Tied seats share the points of the places that they cover. */
export function placingPoints(places: readonly number[]): number[] {
  return places.map((own) => {
    const beaten = count(places, (place) => place > own) + (count(places, (place) => place === own) - 1) / 2;
    return (WINNER_POINTS * beaten) / (places.length - 1);
  });
}

export function standingsOf(
  rules: TournamentRules,
  entrants: readonly EntrantView[],
  tables: readonly Scorecard[],
): Standing[] {
  const knockout = rules.format === "knockout";
  const sittings = groupBy(
    tables.flatMap((table) => table.entrants.map((id, seat) => ({ id, seat, table }))),
    ({ id }) => id,
  );
  const games = groupBy(tables.filter(({ final }) => knockout || !final).flatMap(gamesAt), ({ id }) => id);
  const forms = new Map([...games].map(([id, own]) => [id, mean(own.map(({ points }) => points))]));
  const form = (id: number): number => forms.get(id) ?? 0;

  const rows = entrants.map((entrant) => {
    const own = games.get(entrant.id) ?? [];
    const points = sum(own, (game) => game.points);
    const opponents = mean(own.flatMap(({ rivals }) => rivals.map(form)));
    const share = mean(own.map((game) => game.share));
    // A final, and every round of a knockout, outranks all points: first how far they got, then how that went.
    const last = sittings.get(entrant.id)?.at(-1);
    const decisive = last && (knockout || last.table.final) ? last : undefined;
    const stage = [decisive?.table.round ?? 0, -(decisive?.table.outcome?.[decisive.seat]?.place ?? 0)];
    const key = [
      Number(entrant.champion),
      rules.leaversLast && entrant.dropped ? 0 : 1,
      ...stage,
      points,
      opponents,
      share,
    ];
    return { entrant, games: own.length, points, opponents, share, finalist: last?.table.final === true, key };
  });
  rows.sort((a, b) => compare(b.key, a.key));
  let place = 1;
  return rows.map(({ key, ...row }, n) => {
    if (compare(must(rows[place - 1]).key, key) !== 0) place = n + 1;
    return { ...row, place };
  });
}

/** What each entrant took from a table, if it has been scored. */
function gamesAt({ entrants, outcome }: Scorecard): { id: number; points: number; share: number; rivals: number[] }[] {
  if (!outcome) return [];
  const points = placingPoints(outcome.map(({ place }) => place));
  const average = mean(outcome.flatMap(({ score, forfeit }) => (forfeit ? [] : [score])));
  return entrants.map((id, seat) => {
    const { score, forfeit } = must(outcome[seat]);
    const rivals = entrants.toSpliced(seat, 1);
    if (forfeit) return { id, points: 0, share: 0, rivals };
    return { id, points: must(points[seat]), share: average > 0 ? (100 * score) / average : 100, rivals };
  });
}

/** How many go on from a knockout table: the better half of a full one, and never all of a short one. */
export function placesGoingOn({ entrants }: Scorecard, tableSize: number): number {
  return Math.min(Math.max(1, Math.floor(tableSize / 2)), entrants.length - 1);
}

/** Who does. The place of someone who has left goes to the next, but never to a forfeit. */
export function advancing(table: Scorecard, tableSize: number, standings: readonly Standing[]): number[] {
  const finished = table.entrants.filter((_, seat) => table.outcome?.[seat]?.forfeit === false);
  return standings
    .filter(({ entrant }) => finished.includes(entrant.id) && !entrant.dropped)
    .slice(0, placesGoingOn(table, tableSize))
    .map(({ entrant }) => entrant.id);
}

function compare(a: readonly number[], b: readonly number[]): number {
  // Averages that are equal may differ in their last bits.
  return a.map((value, n) => value - must(b[n])).find((gap) => Math.abs(gap) > 1e-9) ?? 0;
}

function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values, Number) / values.length;
}
