import { expect, test } from "vitest";
import { tableSizes } from "../../src/competitions/tournaments/seating.ts";
import { placingPoints, standingsOf } from "../../src/competitions/tournaments/standings.ts";
import { range } from "../../src/engine/lists.ts";
import { playSwiss } from "../support/swiss.ts";

const FIELDS = range(257).slice(4);

test.each([2, 3, 4, 5])(
  "with tables of %i, every field from 4 to 256 is seated with no bye, in sizes that differ by at most one",
  (size) => {
    for (const entrants of FIELDS) {
      const sizes = tableSizes(entrants, size);
      expect(sizes.reduce((a, b) => a + b)).toBe(entrants);
      expect(sizes[0] - sizes.at(-1)).toBeLessThanOrEqual(1);
      expect(sizes.at(-1)).toBeGreaterThanOrEqual(2);
      expect(sizes[0]).toBeLessThanOrEqual(size === 2 ? 2 + (entrants % 2) : size);
    }
  },
);

test("13 people sit 4+3+3+3", () => {
  expect(tableSizes(13, 4)).toEqual([4, 3, 3, 3]);
});

test("in every field from 4 to 256, a later round seats everyone once, and from 32 up with no rematch", () => {
  for (const entrants of FIELDS) {
    const size = 2 + (entrants % 4);
    const { history, rematches } = playSwiss({ entrants, size, rounds: 2, seed: entrants });
    expect(
      history[1]
        .flat()
        .toSorted((a, b) => a - b)
        .join(),
    ).toBe(range(entrants).join());
    expect(history[1].map(({ length }) => length).toSorted((a, b) => b - a)).toEqual(tableSizes(entrants, size));
    expect(entrants < 32 ? 0 : rematches).toBe(0);
  }
});

test.each([33, 50, 101])(
  "over three rounds of %i, like scores meet and seats and short tables even out",
  (entrants) => {
    const { rematches, pointsGap, seatImbalance, shortTableSpread } = playSwiss({ entrants });
    expect([rematches, shortTableSpread]).toEqual([0, 1]);
    expect(pointsGap).toBeLessThan(5);
    expect(seatImbalance).toBeLessThan(0.55);
  },
);

test.each([
  [
    [1, 2],
    [12, 0],
  ],
  [
    [3, 1, 2],
    [0, 12, 6],
  ],
  [
    [1, 2, 2, 4],
    [12, 6, 6, 0],
  ],
  [
    [1, 2, 5, 5, 3],
    [12, 9, 1.5, 1.5, 6],
  ],
])("the places %j earn %j", (places, points) => {
  expect(placingPoints(places)).toEqual(points);
});

test("equal points are parted by opponents' results, then by share of the table's points", () => {
  const entrants = range(6).map((id) => ({ id, dropped: false }));
  const game = (round, winner, loser, score = 60) => ({
    round,
    entrants: [winner, loser],
    outcome: [
      { place: 1, score },
      { place: 2, score: 50 },
    ],
  });
  const order = (tables) => standingsOf({ format: "swiss" }, entrants, tables).map(({ entrant }) => entrant.id);
  expect(order([game(1, 0, 1), game(1, 2, 3, 90), game(1, 4, 5, 70)]).slice(0, 3)).toEqual([2, 4, 0]);
  expect(order([game(1, 0, 1), game(1, 2, 3, 90), game(2, 1, 4), game(2, 5, 3)])[0]).toBe(0);
});

test("forfeited seats earn nothing, and what the AI scored for them counts for nobody", () => {
  const outcome = [
    { place: 1, score: 40 },
    { place: 3, score: 90, forfeit: true },
    { place: 3, score: 80, forfeit: true },
  ];
  const rows = standingsOf(
    { format: "swiss" },
    range(3).map((id) => ({ id })),
    [{ round: 1, entrants: [0, 1, 2], outcome }],
  );
  expect(rows.map(({ points, share }) => [points, share])).toEqual([
    [12, 100],
    [0, 0],
    [0, 0],
  ]);
});
