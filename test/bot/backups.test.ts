import fc from "fast-check";
import { expect, test } from "vitest";
import { daysToDrop } from "../../src/bot/upkeep/backups.ts";
import { DAY } from "../../src/util/durations.ts";

const dayOf = (n) => new Date(Date.parse("2027-01-01") + n * DAY).toISOString().slice(0, 10);
const thinned = (days, today) => days.filter((day) => !daysToDrop(days, today).includes(day));

test("through a year, there are seven daily and four weekly backups, the oldest of them four to five weeks old", () => {
  let days = [];
  const seen = new Set();
  for (let n = 0; n < 365; n++) {
    days = thinned([...days, dayOf(n)], dayOf(n));
    if (n > 40) seen.add(`${days.length} ${(Date.parse(dayOf(n)) - Date.parse(days[0])) / DAY}`);
  }
  expect([...seen].toSorted((a, b) => a.localeCompare(b))).toEqual(
    [28, 29, 30, 31, 32, 33, 34].map((age) => `11 ${age}`),
  );
});

test("whatever the gaps, and with days from a clock that was ahead, the newest seven stay", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(120), { maxLength: 60, size: "max" }), (numbers) => {
      const days = numbers.map(dayOf).toSorted();
      const isPast = (day) => day <= dayOf(100);
      const kept = thinned(days, dayOf(100)).filter(isPast);
      expect([kept.slice(-7), kept.length <= 11]).toEqual([days.filter(isPast).slice(-7), true]);
    }),
  );
});
