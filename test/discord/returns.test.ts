import { expect, test } from "vitest";
import { readReturn } from "../../src/discord/input/moments.ts";

const NOW = Date.parse("2026-12-25T12:00:00Z");
const read = (typed) => new Date(readReturn(typed, NOW, "Europe/Berlin")).toISOString().slice(0, 16);

test.each([
  [
    ["2027-01-10", "10 Jan", "jan 10", "10. Januar", "10.1.", "10.01.2027", "bis zum 10.1", "until January 10th"],
    "2027-01-10T22:59",
  ],
  [["13/1", "1/13"], "2027-01-13T22:59"],
  [["Monday", "montag"], "2026-12-28T22:59"],
  [["Friday", "am Freitag"], "2027-01-01T22:59"],
  [["today"], "2026-12-25T22:59"],
  [["the 10th of March"], "2027-03-10T22:59"],
  [["a week", "eine Woche", "in einer Woche"], "2027-01-01T12:00"],
  [["5 days", "in 5 Tagen", "120h"], "2026-12-30T12:00"],
  [["2027-03-28 18:00"], "2027-03-28T16:00"],
])("%j is %s", (spellings, time) => {
  expect(spellings.map(read)).toEqual(spellings.map(() => time));
});

test.each([
  ["1/2", "Write out the month"],
  ["soon", "cannot read"],
  ["31.2.", "cannot read"],
  ["Monday or Friday", "cannot read"],
])("%s is refused", (typed, cause) => {
  expect(() => read(typed)).toThrow(cause);
});
