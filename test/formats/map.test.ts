import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOf, isLand } from "../../src/engine/board.ts";
import { range } from "../../src/engine/lists.ts";
import { replay } from "../../src/engine/record.ts";
import { scoresOf } from "../../src/engine/score.ts";
import { mapJsonSchema, openMap, readMap } from "../../src/formats/map.ts";
import { readRecord, writeRecord } from "../../src/formats/record.ts";
import { wordProblem } from "../../src/text/problems.ts";
import { asPlain } from "../../src/text/wording.ts";
import { box, card, caseRecord, germany } from "../support/games.ts";

const TOWNS = {
  format: 1,
  id: "two-towns",
  name: "Two Towns",
  terrain: ["..h.~", ".mh.~", "#...."],
  cities: { A1: "Köln", E3: "Brook" },
};
const text = JSON.stringify(TOWNS, null, 2);
const bytesOf = (value) => Buffer.from(typeof value === "string" ? value : JSON.stringify(value));
const problemsOf = (value, read = readMap) =>
  read(bytesOf(value)).problems?.map((problem) => asPlain(wordProblem(problem)));

test.each([
  ["a byte-order mark", Buffer.from(`\uFEFF${text}`)],
  ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16, big-endian", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["UTF-16 without a mark", Buffer.from(text, "utf16le")],
  ["UTF-16, big-endian, without a mark", Buffer.from(text, "utf16le").swap16()],
  ["its code fence", Buffer.from(`\`\`\`json\r\n${text}\r\n\`\`\`\r\n`)],
  ["a bare code fence on the same line", Buffer.from(`\`\`\`${text}\`\`\``)],
  ["Windows-1252", Buffer.from(text, "latin1")],
  ["decomposed accents", Buffer.from(text.normalize("NFD"))],
  [
    "stray spaces and other cases",
    bytesOf({
      ...TOWNS,
      id: " Two-Towns",
      terrain: [" . . H . ~", ".mh.~ ", "#...."],
      cities: { " a1": " Köln ", "e3 ": "Brook" },
    }),
  ],
])("a map saved with %s just works", (_, bytes) => {
  expect(readMap(bytes)).toEqual({ ok: true, value: TOWNS });
});

test("Windows-1252 is not Latin-1", () => {
  const bytes = Buffer.from(text.replace("Köln", "\x8Aibenik").replace("Brook", "L\x92Ha\xFF \x80"), "latin1");
  expect(readMap(bytes).value.cities).toEqual({ A1: "Šibenik", E3: "L’Haÿ €" });
});

test("every mistake is named with its place, all at once", () => {
  const map = {
    ...TOWNS,
    id: "no spaces",
    terrain: ["..x~.", "...~", "...~.", "...~."],
    cities: { A1: "Ashby", C3: "ashby", D3: "Pool", E1: "Isle", A3: "L".repeat(25), 7: "Nowhere" },
    tiles: { black: 1, grey: 1, white: 1, orange: 1, purple: 0 },
    deck: range(30).map((id) => card(id, ["black"])),
  };
  expect(problemsOf(map)).toEqual([
    "id: may hold only the letters a-z, digits and hyphens",
    "cities.7: must be a hex such as C3",
    "Row 2 of the terrain has 4 hexes, but most rows have 5.",
    "C1 is “x”. A hex is one of . h m ~ #",
    "Pool on D3 is in water. Cities stand on land.",
    `The name “${"L".repeat(23)}…” is longer than 24 characters.`,
    "The name Ashby is used twice, on A1 and C3.",
    "Isle on E1 cannot be reached by track from the other cities.",
    "There are 5 cities but only 4 city tiles.",
    "The deck has 30 contracts, and a game of 5 needs 36 to be sure to end.",
  ]);
});

test.each([
  ["", "The file is empty."],
  [text.replace('"two-towns",', '"two-towns"'), "Line 4, column 3: this is not valid JSON. A comma is missing."],
  [text.replace('"E3"', '"a1"'), "Line 12: “a1” is given twice."],
  ["[".repeat(100_000), "The file is nested too deeply."],
  [
    `\`\`\`json\n${text.replace('"two-towns",', '"two-towns"')}\n\`\`\``,
    "Line 5, column 3: this is not valid JSON. A comma is missing.",
  ],
  [`Here is my map:\n\`\`\`json\n${text}\n\`\`\``, expect.stringContaining("inside the code fence")],
  [`\`\`\`json\n${text}\n\`\`\`\nEnjoy!`, expect.stringContaining("inside the code fence")],
  ["[]", "the file: must be an object in braces"],
  [{ ...TOWNS, cities: { A1: "One", B1: "Two" } }, "A map needs at least two cities that do not touch."],
  [{ ...TOWNS, terrain: undefined }, "terrain: is missing"],
])("refuses file %#", (content, problem) => {
  expect(problemsOf(content)).toEqual([problem]);
});

test.each([
  [{ moves: [{ seat: 0, do: "fly" }] }, /^moves\[0\]\.do: must be track, factory/],
  [
    { moves: [{ seat: 0, do: "track", steps: [{ lay: "B1", to: "C1" }] }] },
    /^moves\[0\]\.steps\[0\]\.from: is missing/,
  ],
  [{ seats: [{ name: "Alone" }] }, /^seats: must have 2 or more/],
  [{ mode: "solo" }, /^seats: a solo game has 5/],
  [{ tiles: {} }, /^tiles: the city on A1 has no tile/],
  [{ deck: [card(1, ["black"])] }, /^deck: the deal takes 15/],
  [{ format: 2 }, /^format: must be 1/],
])("a faulty record names its field %#", (change, problem) => {
  expect(problemsOf({ ...caseRecord("worked-example"), ...change }, readRecord)[0]).toMatch(problem);
});

/** A sound file with one value somewhere inside it replaced. */
function mutants(sound) {
  const replace = (value, [step, ...rest], by) => {
    const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
    if (step === undefined || keys.length === 0) return by;
    const key = keys[step % keys.length];
    return Object.assign(structuredClone(value), { [key]: replace(value[key], rest, by) });
  };
  const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom("A1", "Z99", "bank", "__proto__", -1, 99));
  return fc
    .tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), values)
    .map(([path, by]) => bytesOf(replace(sound, path, by)));
}

test("no file makes a reader throw, and whatever is read can be played", () => {
  const outcomes = new Set();
  const survives = (read, use) => (bytes) => {
    const reading = read(bytes);
    outcomes.add(reading.ok);
    if (reading.ok) use(reading.value);
    for (const problem of reading.problems ?? [])
      expect(asPlain(wordProblem(problem), "de")).not.toMatch(/undefined|NaN/);
  };
  fc.assert(fc.property(fc.oneof(fc.uint8Array(), mutants(germany)), survives(readMap, boardOf)), { numRuns: 400 });
  fc.assert(fc.property(mutants(caseRecord("worked-example")), survives(readRecord, replay)), { numRuns: 800 });
  expect(outcomes).toEqual(new Set([true, false]));
});

test("the published schema is current, and accepts our maps", () => {
  const published = JSON.parse(readFileSync(new URL("../../docs/map.schema.json", import.meta.url), "utf8"));
  expect(published).toEqual(mapJsonSchema());
  const validate = new Ajv2020({ strict: false }).compile(published);
  expect([...box.maps, { ...TOWNS, terrain: 3 }].map((map) => validate(map))).toEqual([
    ...box.maps.map(() => true),
    false,
  ]);
});

describe("the box", () => {
  test("has six maps, and Germany has 31 cities", () => {
    expect([box.maps.length, Object.keys(germany.cities).length]).toEqual([6, 31]);
  });

  test.each(box.maps)("$name has at most 31 cities, each with room for three links", (map) => {
    const { cities, places } = boardOf(map);
    const room = places.map(
      (place) =>
        place.cities.flatMap(({ neighbours }) => neighbours.filter((cell) => cell && isLand(cell) && !cell.place))
          .length,
    );
    expect(cities.length).toBeLessThanOrEqual(31);
    expect(Math.min(...room)).toBeGreaterThanOrEqual(3);
  });

  test("has 48 contracts of 2-4 goods, even across the colours", () => {
    const goods = box.deck.flatMap((contract) => contract.goods);
    expect(new Set(box.deck.map(({ id }) => id)).size).toBe(48);
    expect(new Set(box.deck.map((contract) => contract.goods.length))).toEqual(new Set([2, 3, 4]));
    expect(new Set(box.deck.map(({ bonus }) => bonus))).toEqual(new Set([undefined, "track", "factory", "draw"]));
    for (const colour of new Set(goods)) expect(goods.filter((good) => good === colour)).toHaveLength(goods.length / 4);
  });
});

test("a record of later rules is refused as newer, whatever moves it holds", () => {
  const record = { ...caseRecord("worked-example"), rules: 99, moves: [{ seat: 0, do: "tunnel" }] };
  expect(readRecord(bytesOf(record)).problems).toEqual([{ code: "record.newer-rules", version: 99, known: 2 }]);
});

test("a head start is written, read back and counted in the total", () => {
  const plain = readRecord(bytesOf(caseRecord("whole-game-3-players"))).value;
  const written = writeRecord({ ...plain, rules: { ...plain.rules, headStart: [0, 2, 4] } });
  expect(JSON.parse(written)).toMatchObject({ format: 1, rules: 1, mode: "standard", headStart: [0, 2, 4] });
  const [before, after] = [plain, readRecord(bytesOf(written)).value].map((it) => scoresOf(replay(it).game));
  expect(after).toEqual(before.map((score, n) => ({ ...score, headStart: 2 * n, total: score.total + 2 * n })));
});

test.each([
  [{ cities: { A1: "B2", E3: "Brook" } }, "The name “B2” on A1 would be taken for a hex when typed. Choose another."],
  [{ aliases: { E3: ["c-3"] } }, "The name “c-3” on E3 would be taken for a hex when typed. Choose another."],
  [{ aliases: { E3: ["KOLN"] } }, "The name KOLN is used twice, on A1 and E3."],
  [{ aliases: { A1: ["Town"], E3: ["town"] } }, "The name town is used twice, on A1 and E3."],
  [{ aliases: { B1: ["Nowhere"] } }, "aliases: B1 is not a city."],
  [{ aliases: { A1: "Cologne" } }, "aliases.A1: must be a list in square brackets"],
])("%j is refused only in a new map", (change, problem) => {
  expect(problemsOf({ ...TOWNS, ...change })).toEqual([problem]);
  expect(problemsOf({ ...TOWNS, ...change }, openMap)).toBeUndefined();
});

test.each([[["free", "text"]], [{ Z9: ["B2"] }]])(
  "a record opens with a city named B2 and the aliases %j",
  (aliases) => {
    const record = caseRecord("worked-example");
    const map = { ...record.map, cities: { ...record.map.cities, A1: "B2" }, aliases };
    expect(problemsOf({ ...record, map }, readRecord)).toBeUndefined();
  },
);
