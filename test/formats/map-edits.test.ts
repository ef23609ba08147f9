import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { inspectMap, readMap, writeMap } from "../../src/formats/map.ts";
import { applyEdit, drawingOf, editBetween, idFor } from "../../src/formats/map-edits.ts";
import { mapWarnings, tileCount, tilesFor } from "../../src/formats/map-warnings.ts";
import { mapSchema } from "../../src/formats/schemas.ts";
import { box, germany } from "../support/games.ts";

const START = drawingOf(germany);
const point = fc.tuple(fc.integer({ min: -3, max: 18 }), fc.integer({ min: -3, max: 24 })).map((pair) => pair.join());
const edit = fc.oneof(
  fc.record({ ground: fc.dictionary(point, fc.constantFrom(".", "h", "m", "~", "#")) }),
  fc.record({ cities: fc.dictionary(point, fc.option(fc.record({ name: fc.constantFrom("Ashby", "Brook") }))) }),
  fc.record({
    edges: fc.dictionary(fc.constantFrom("left", "top", "right", "bottom"), fc.integer({ min: -9, max: 40 })),
  }),
);
const sorted = ({ map, origin }) => ({
  origin,
  ...map,
  rivers: map.rivers?.map((it) => JSON.stringify(it)).toSorted(),
});

test("any edits leave a map that a file can hold, and each can be undone and repeated", () => {
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), edit, (earlier, last) => {
      const before = earlier.reduce(applyEdit, START);
      const after = applyEdit(before, last);
      expect(mapSchema.safeParse(after.map).success).toBe(true);
      expect(sorted(applyEdit(after, editBetween(after, before)))).toEqual(sorted(before));
      expect(sorted(applyEdit(after, editBetween(before, after)))).toEqual(sorted(after));
    }),
    { numRuns: 40 },
  );
});

test("a map keeps its shape when it grows at the top and the left", () => {
  const { map } = applyEdit(START, { edges: { left: -1, top: -2 } });
  expect([map.cities.I5, map.aliases.C14, map.rivers[0].course[0]]).toEqual(["Kiel", ["Cologne"], "G22"]);
});

test("what another tab drew at an edge outlasts a stale tab's shrinking and its undo, and so does an id a renaming", () => {
  const theirs = applyEdit(START, { ground: { "14,2": "m" }, cities: { "14,7": { name: "Edge" } } });
  const stale = applyEdit(START, { edges: { right: 14 }, details: { name: "Other" } });
  const { map } = [editBetween(START, stale), editBetween(stale, START)].reduce(applyEdit, theirs);
  expect([map.terrain[2][14], map.cities.O8, map.id]).toEqual(["m", "Edge", "germany"]);
});

test("an id follows from any name", () => {
  expect(["Côte d’Ivoire", "Congo - Kinshasa", "東京", "!!"].map(idFor)).toEqual([
    "cote-divoire",
    "congo-kinshasa",
    "kflfjg",
    "map",
  ]);
});

test.each(box.maps)("$id is read back from its file, with no warning", (map) => {
  expect(inspectMap(Buffer.from(writeMap(map)))).toEqual({ map, isWhole: true, problems: [], warnings: [] });
});

test("a comment, a trailing comma and a quoted format are read", () => {
  const text = writeMap(germany)
    .replace('"format": 1,', '// Mine\n"format": "1", /* first */')
    .replace(/\n}\n$/, ",\n}");
  expect(readMap(Buffer.from(text)).value).toEqual(germany);
});

test("a misspelt field is named, and a picture is called one", () => {
  const slips = {
    ...germany,
    $schema: "x",
    tile: {},
    notes: "",
    deck: box.deck.map((card) => ({ ...card, bonuss: "draw" })),
  };
  expect(inspectMap(Buffer.from(JSON.stringify(slips))).warnings).toEqual([
    { code: "file.misspelt-field", name: "tile", meant: "tiles" },
    { code: "file.unknown-field", name: "notes" },
    { code: "file.misspelt-field", name: "bonuss", meant: "bonus" },
  ]);
  expect(readMap(Buffer.from("89504e470d0a1a0a", "hex")).problems).toEqual([{ code: "file.picture" }]);
});

test.each([
  [
    { terrain: range(30).map(() => ".".repeat(26)), cities: { A1: "a", Z1: "b", A30: "c", Z30: "d" } },
    { code: "map.scattered" },
  ],
  [
    { deck: box.deck.map((card) => ({ ...card, goods: range(8).map(() => "black") })) },
    { code: "deck.heavy", goods: 8 },
  ],
  [{ cities: Object.fromEntries(Object.entries(germany.cities).slice(10)) }, { code: "map.many-spare", spare: 12 }],
  [
    { terrain: ["....", "~~.."], cities: { A1: "a", D1: "b" } },
    { code: "map.one-way-out", city: "a", hex: "A1" },
  ],
])("map %# gets its warning", (changes, warning) => {
  expect(mapWarnings({ ...germany, ...changes })).toContainEqual(warning);
});

test("fitted tiles leave two to four spare", () => {
  const spare = range(60)
    .slice(4)
    .map((cities) => (tilesFor(cities) ? tileCount(tilesFor(cities)) : 33) - cities);
  expect([Math.min(...spare), Math.max(...spare)]).toEqual([2, 4]);
});
