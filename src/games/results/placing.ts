import { count, must } from "../../engine/lists.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { Correction, Ending, GameFacts, Result, Role, SeatResult } from "./types.ts";

/** The one answer to who came where. Standings, ratings, stats, titles and posts all read it. */
export interface Placing {
  readonly seats: readonly SeatResult[];
  readonly winners: readonly Seat[];
  readonly ending: Ending;
  /** A walkover so early that it proves nothing, and earns its winner no rating. */
  readonly unearned: boolean;
}

const FIRST_EARNING_ROUND = 3;

/** Forfeits go last, then each correction is made in turn. */
export function placingOf({ ending, round, seats, corrections }: GameFacts): Placing {
  const start = placesIn(seats.map(({ rank, forfeit }) => (forfeit ? Infinity : rank)));
  const places = corrections.reduce(corrected, start);
  return {
    seats: seats.map(({ score }, seat) => {
      const place = must(places[seat]);
      return { place: Math.min(place, seats.length), score, forfeit: place === Infinity };
    }),
    winners: places.flatMap((place, seat) => (place === 1 ? [seat] : [])),
    ending,
    unearned: ending === "walkover" && round < FIRST_EARNING_ROUND,
  };
}

/** What a placing means for one of the people who sat in a seat. */
export function shareOf(placing: Placing, seat: Seat, role: Role): Pick<Result, "place" | "won" | "score" | "bound"> {
  const { seats, winners, unearned } = placing;
  const { place, score, forfeit } = must(seats[seat]);
  // One place behind the table, so that someone who left ranks below one who stayed and lost.
  if (role === "replaced") return { place: seats.length + 1, won: false, score: null, bound: "no-gain" };
  if (winners.includes(seat)) return { place, won: true, score, bound: unearned ? "no-change" : "no-loss" };
  const last = seats.every((other) => other.place <= place);
  return { place, won: false, score: forfeit ? null : score, bound: last || unearned ? "no-gain" : null };
}

/** The worst place that a correction can give a seat, as forfeits stay behind it. */
export function lowestPlaceFor(seats: readonly SeatResult[], seat: Seat): number {
  return count(seats.toSpliced(seat, 1), ({ forfeit }) => !forfeit) + 1;
}

/** Moves a seat, which lifts its forfeit. The others keep their order. */
function corrected(places: readonly number[], { seat, place, shared }: Correction): number[] {
  const others = places
    .toSpliced(seat, 1)
    .filter(Number.isFinite)
    .toSorted((a, b) => a - b);
  const displaced = others[place - 1] ?? places.length + 1;
  return placesIn(places.with(seat, shared ? displaced : displaced - 0.5));
}

/** Places from 1 in the order of `ranks`, with ties sharing one. A forfeit's stays infinite. */
function placesIn(ranks: readonly number[]): number[] {
  return ranks.map((own) => (own === Infinity ? own : 1 + count(ranks, (other) => other < own)));
}
