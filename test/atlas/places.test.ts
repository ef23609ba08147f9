import { readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { allTowns } from "../../src/atlas/geodata.ts";
import { OTHER_CITY_NAMES } from "../../src/atlas/other-names.ts";
import { find, suggest } from "../../src/atlas/worker.ts";
import { sum } from "../../src/engine/lists.ts";

const lookUp = (typed, language = "en") => find({ typed, language });
const labels = (meanings) => meanings.map(({ label }) => label);

test.each([
  ["Frankreich", "France"],
  ["oesterreich", "Austria"],
  ["USA", "United States"],
  ["Ivory Coast", "Côte d’Ivoire"],
  ["Luxembourg", "Luxembourg"],
  ["Porto", "Porto, Portugal"],
  ["München", "Munich, Germany"],
  ["cologne", "Köln, Germany"],
  ["Cambridge, United Kingdom", "Cambridge, United Kingdom"],
  ["cambridge uk", "Cambridge, United Kingdom"],
  ["Newcastle upon Tyne", "Newcastle upon Tyne, United Kingdom"],
  ["Cambridge, Massachusetts", "Cambridge, MA, United States"],
  ["New York", "New York City, United States"],
  ["Portland, OR", "Portland, OR, United States"],
  ["Washington, D.C.", "Washington, D.C., United States"],
])("%s is %s", (typed, label) => {
  expect(lookUp(typed).found.label).toBe(label);
});

test.each(["Cambridge", "Springfield", "Langen", "Korea", "San José"])(
  "%s gets a question, and each answer finds its place by label or by key",
  (typed) => {
    const { code, meanings } = lookUp(typed, "de");
    expect([code, meanings.length > 1]).toEqual(["place.ambiguous", true]);
    for (const meaning of meanings) {
      expect([lookUp(meaning.key, "de").found, lookUp(meaning.label, "de").found]).toEqual([meaning, meaning]);
    }
  },
);

test.each([
  ["Scotland", "place.state", "Glasgow"],
  ["Florida", "place.state", "Jacksonville"],
  ["Newcastle, UK", "place.ambiguous", "Newcastle upon Tyne"],
])("%s is not taken for something else", (typed, code, likeliest) => {
  const { meanings, ...finding } = lookUp(typed);
  expect([finding.code, meanings[0].label]).toEqual([code, expect.stringContaining(likeliest)]);
});

test("a slip gets the likely meanings, and nonsense none", () => {
  expect(lookUp("Portugl")).toHaveProperty("meanings.0.label", "Portugal");
  expect([lookUp("Qqqqq").meanings, lookUp("@nowhere").found]).toEqual([[], undefined]);
});

test("autocomplete puts countries and large cities first, in the reader's language", () => {
  expect(labels(suggest({ typed: "Ital", language: "de" }))[0]).toBe("Italien");
  expect(labels(suggest({ typed: "Cambridge, united k", language: "en" }))).toEqual(["Cambridge, United Kingdom"]);
  expect(suggest({ typed: "", language: "en" })).toHaveLength(25);
});

test("every other name belongs to a town, and the data stays within 4 MiB", () => {
  const known = new Set(allTowns().map(({ country, name }) => `${country.code} ${name}`));
  expect(Object.keys(OTHER_CITY_NAMES).filter((town) => !known.has(town))).toEqual([]);
  expect(sum(readdirSync("geodata"), (file) => statSync(`geodata/${file}`).size)).toBeLessThan(4 * 2 ** 20);
});
