import fc from "fast-check";
import { expect, test } from "vitest";
import { afterWaking, wakingBetween, whenAwake } from "../../src/games/clocks/waking.ts";

const HOUR = 3_600_000;
const berlin = { zone: "Europe/Berlin", quiet: { from: 22, to: 7 } };

test.each([
  ["the night in which clocks go forward", "2027-03-27T20:00Z", "2027-03-28T06:00Z"],
  ["the night in which clocks go back", "2027-10-30T19:00Z", "2027-10-31T07:00Z"],
  ["a start in the night", "2027-01-05T02:00Z", "2027-01-05T08:00Z"],
])("two waking hours across %s", (_, start, end) => {
  expect(afterWaking(Date.parse(start), 2 * HOUR, berlin)).toBe(Date.parse(end));
});

test("a deadline always leaves exactly the promised waking time, and a reminder never falls in the night", () => {
  const zones = fc.constantFrom("Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu");
  const hours = fc
    .tuple(fc.nat(23), fc.integer({ min: 2, max: 10 }))
    .map(([from, length]) => ({ from, to: (from + length) % 24 }));
  fc.assert(
    fc.property(zones, hours, fc.nat(365 * 24), fc.integer({ min: 1, max: 200 }), (zone, quiet, offset, length) => {
      const start = Date.parse("2027-01-01") + offset * HOUR;
      const waking = { zone, quiet };
      expect(wakingBetween(start, afterWaking(start, length * HOUR, waking), waking)).toBe(length * HOUR);
      const awake = whenAwake(start, waking);
      expect(wakingBetween(start, awake + 1, waking)).toBe(1);
    }),
  );
});
