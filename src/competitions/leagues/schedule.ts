import { LRUCache } from "lru-cache";
import type { Dice } from "../../engine/dice.ts";
import { pick, seededDice } from "../../engine/dice.ts";
import { must, range } from "../../engine/lists.ts";
import { seatOffset, tableSizes } from "../tournaments/seating.ts";

/** A division's tables, each in turn order. Its members are numbered from 0. */
export type Schedule = readonly (readonly number[])[];

/** A search ends after this many swaps have brought no gain. */
const PATIENCE = 1500;
const known = new LRUCache<string, Schedule>({ max: 100 });

/** Everyone gets exactly `games` games. Opponents, short tables and seats are shared out as evenly as it can find. */
export function scheduleFor(members: number, games: number, size: number): Schedule {
  const key = [members, games, size].join();
  let schedule = known.get(key);
  if (!schedule) {
    let next = 0;
    const tables = tableSizes(members * games, size).map((seats) => range(seats).map(() => next++ % members));
    const dice = seededDice(members);
    improve(tables, dice, true, (tally, table, seat) => meetings(tally, table, seat, size));
    improve(tables, dice, false, seating);
    schedule = tables;
    known.set(key, schedule);
  }
  return schedule;
}

/** Adds an amount to one of a member's running totals. */
type Tally = (member: number, about: number, amount: number) => void;
type Count = (tally: Tally, table: readonly number[], seat: number) => void;

/** More totals than any member has. */
const TOTALS = 64;
const SHORT_TABLES = TOTALS - 1;
const SEAT_BALANCE = TOTALS - 2;

function meetings(tally: Tally, table: readonly number[], seat: number, size: number): void {
  const member = must(table[seat]);
  for (const other of table) if (other !== member) tally(Math.min(member, other), Math.max(member, other), 1);
  if (table.length !== size) tally(member, SHORT_TABLES, 3);
}

function seating(tally: Tally, table: readonly number[], seat: number): void {
  const member = must(table[seat]);
  const offset = seatOffset(seat, table.length);
  tally(member, SEAT_BALANCE, offset * 2);
  tally(member, Math.round((offset + 1) * 6), 1);
}

/** Swaps seats, between tables or within one, while that makes the totals no less even. */
function improve(tables: number[][], dice: Dice, between: boolean, count: Count): void {
  const totals = new Float64Array(TOTALS * TOTALS);
  let squares = 0;
  const adding =
    (sign: number): Tally =>
    (member, about, amount) => {
      const before = totals[member * TOTALS + about] ?? 0;
      totals[member * TOTALS + about] = before + sign * amount;
      squares += (before + sign * amount) ** 2 - before ** 2;
    };
  const [add, take] = [adding(1), adding(-1)];
  const recount = (tally: Tally, touched: readonly number[][]): void => {
    for (const table of touched) for (const seat of table.keys()) count(tally, table, seat);
  };
  recount(add, tables);
  for (let idle = 0; idle < PATIENCE; idle++) {
    const here = pick(tables, dice);
    const there = between ? pick(tables, dice) : here;
    const [i, j] = [dice(here.length), dice(there.length)];
    if (between && (here.includes(must(there[j])) || there.includes(must(here[i])))) continue;
    const touched = between ? [here, there] : [here];
    const swap = (): void => {
      recount(take, touched);
      [here[i], there[j]] = [must(there[j]), must(here[i])];
      recount(add, touched);
    };
    const before = squares;
    swap();
    if (squares > before + 1e-6) swap();
    else if (squares < before - 1e-6) idle = 0;
  }
}
