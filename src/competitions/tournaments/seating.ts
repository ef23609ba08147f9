import { type Dice, shuffle } from "../../engine/dice.ts";
import { maxBy, must, range, sum } from "../../engine/lists.ts";
import { MOST_SEATS } from "../../engine/numbers.ts";

export interface Candidate {
  readonly id: number;
  readonly points: number;
}

/** A candidate, with what the earlier rounds gave them. */
interface Guest extends Candidate {
  /** How often they have sat with each other entrant. */
  readonly met: Map<number, number>;
  readonly offsets: number[];
  shortTables: number;
}

/** The tables of the earlier rounds, each in turn order. */
export type History = readonly (readonly (readonly number[])[])[];

// What the search minimises. One rematch outweighs seating a winner with those who came last.
const REMATCH_COST = 400;
const POINTS_COST = 0.25;
const SHORT_TABLE_COST = 250;
/** The search ends after this many swaps for each entrant have brought no gain. */
const PATIENCE = 40;

const TURN_ORDERS = range(MOST_SEATS + 1).map((seats) => permutations(range(seats)));

/** As few tables as will do, differing by at most one. An odd field in pairs gets a table of three, never a bye. */
export function tableSizes(entrants: number, size: number): number[] {
  const tables = Math.max(1, Math.min(Math.ceil(entrants / size), Math.floor(entrants / 2)));
  return range(tables).map((n) => Math.floor(entrants / tables) + (n < entrants % tables ? 1 : 0));
}

/** Seats a round: like scores together, few rematches, short tables and seat order shared out. Best table first. */
export function seatRound(candidates: readonly Candidate[], size: number, history: History, dice: Dice): number[][] {
  const ranked = shuffle(guestsOf(candidates, history), dice).toSorted((a, b) => b.points - a.points);
  const sizes = tableSizes(ranked.length, size);
  const tables = sizes.map((seats) => ranked.splice(0, seats));
  const fullSize = must(sizes[0]);

  /** What it costs to have `guest` at a table in place of `sitter`. */
  const cost = (guest: Guest, table: readonly Guest[], sitter: Guest): number => {
    let total = table.length < fullSize ? guest.shortTables * SHORT_TABLE_COST : 0;
    for (const other of table) {
      if (other === sitter) continue;
      total += (guest.met.get(other.id) ?? 0) ** 2 * REMATCH_COST + (guest.points - other.points) ** 2 * POINTS_COST;
    }
    return total;
  };
  for (let idle = 0; history.length > 0 && idle < Math.max(64, candidates.length) * PATIENCE; idle++) {
    const [here, there] = [must(tables[dice(tables.length)]), must(tables[dice(tables.length)])];
    if (here === there) continue;
    const [i, j] = [dice(here.length), dice(there.length)];
    const [a, b] = [must(here[i]), must(there[j])];
    // Even swaps are taken too, which lets the search wander off a plateau.
    const gain = cost(a, here, a) + cost(b, there, b) - cost(b, here, a) - cost(a, there, b);
    if (gain < 0) continue;
    if (gain > 1e-6) idle = 0;
    here[i] = b;
    there[j] = a;
  }
  const strength = (table: readonly Candidate[]): number => sum(table, ({ points }) => points) / table.length;
  return tables
    .toSorted((a, b) => strength(b) - strength(a))
    .map((table) => fairOrder(shuffle(table, dice)).map(({ id }) => id));
}

/** The turn order that best evens out who has sat early and who late, with no seat twice if that can be helped. */
function fairOrder(table: readonly Guest[]): Guest[] {
  const unfairness = table.map(({ offsets }) =>
    range(table.length).map((seat) => {
      const offset = seatOffset(seat, table.length);
      return (sum(offsets, Number) + offset) ** 2 + (offsets.includes(offset) ? 0.1 : 0);
    }),
  );
  const total = (order: readonly number[]): number =>
    order.reduce((so, person, seat) => so + must(unfairness[person]?.[seat]), 0);
  return must(maxBy(must(TURN_ORDERS[table.length]), (order) => -total(order))).map((person) => must(table[person]));
}

/** From -1 for the first seat to 1 for the last, whatever the table's size. */
export function seatOffset(seat: number, seats: number): number {
  return seats < 2 ? 0 : (2 * seat) / (seats - 1) - 1;
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, n) => permutations(items.toSpliced(n, 1)).map((rest) => [item, ...rest]));
}

function guestsOf(candidates: readonly Candidate[], history: History): Guest[] {
  const guests = new Map<number, Guest>(
    candidates.map(({ id, points }) => [id, { id, points, met: new Map(), offsets: [], shortTables: 0 }]),
  );
  for (const round of history) {
    const fullSize = Math.max(...round.map((table) => table.length));
    for (const table of round) {
      for (const [seat, id] of table.entries()) {
        const guest = guests.get(id);
        if (!guest) continue;
        for (const other of table) guest.met.set(other, (guest.met.get(other) ?? 0) + 1);
        guest.offsets.push(seatOffset(seat, table.length));
        if (table.length < fullSize) guest.shortTables++;
      }
    }
  }
  return [...guests.values()];
}
