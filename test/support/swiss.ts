import { seatOffset, seatRound } from "../../src/competitions/tournaments/seating.ts";
import { placingPoints } from "../../src/competitions/tournaments/standings.ts";
import { seededDice, shuffle } from "../../src/engine/dice.ts";
import { range, sum } from "../../src/engine/lists.ts";

/** Seats some Swiss rounds with random results, and measures how fair the seating was. */
export function playSwiss({ entrants, size = 4, rounds = 3, seed = 1, seat = seatRound }) {
  const dice = seededDice(seed);
  const people = range(entrants).map((id) => ({ id, points: 0, offset: 0, short: 0, met: [] }));
  const history = [];
  const gaps = [];
  for (const round of range(rounds)) {
    const tables = seat(people, size, history, dice);
    history.push(tables);
    for (const table of tables) {
      const before = table.map((id) => people[id].points);
      if (round > 0) gaps.push(Math.max(...before) - Math.min(...before));
      const points = placingPoints(shuffle(range(table.length), dice));
      for (const [place, id] of table.entries()) {
        people[id].points += points[place];
        people[id].offset += seatOffset(place, table.length);
        people[id].short += Number(tables.some((other) => other.length > table.length));
        people[id].met.push(...table.filter((other) => other !== id));
      }
    }
  }
  return {
    history,
    rematches: sum(people, ({ met }) => met.length - new Set(met).size) / 2,
    seatImbalance: sum(people, ({ offset }) => Math.abs(offset)) / entrants,
    shortTableSpread: Math.max(...people.map(({ short }) => short)) - Math.min(...people.map(({ short }) => short)),
    pointsGap: sum(gaps, Number) / gaps.length,
  };
}
