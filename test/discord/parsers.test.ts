import fc from "fast-check";
import { expect, test } from "vitest";
import { control, INTENTS, readControl, writeControl } from "../../src/discord/controls.ts";
import { readContract } from "../../src/discord/input/contracts.ts";
import { readPath, tilesAlong } from "../../src/discord/input/path.ts";
import { readClock, readQuietHours, readStart } from "../../src/discord/input/time.ts";
import { zonesFor } from "../../src/discord/input/zones.ts";
import { readDraft } from "../../src/discord/panel/drafts.ts";
import { Denial } from "../../src/text/denial.ts";
import { readDuration, wordDuration } from "../../src/text/durations.ts";
import { asPlain } from "../../src/text/wording.ts";
import { box, card, mapOf, playedGame } from "../support/games.ts";

const MINUTE = 60_000;

test.each([
  ["90m", 90],
  ["2 days", 2880],
  ["1d 12h", 2160],
  ["1,5 Std.", 90],
  ["2 TAGE", 2880],
  ["１ｈ", 60],
  ["1 week", 10_080],
  ["12", undefined],
  ["-1h", undefined],
  ["a month", 43_200],
  ["1 year", undefined],
  ["", undefined],
  ["2 days please", undefined],
])("the duration %s", (typed, minutes) => {
  expect(readDuration(typed)).toBe(minutes && minutes * MINUTE);
});

test("a duration's label reads back as itself, in any language", () => {
  const spans = fc.oneof(
    fc.integer({ min: 1, max: 1439 }),
    fc.integer({ min: 24, max: 2000 }).map((hours) => hours * 60),
  );
  fc.assert(
    fc.property(spans, fc.constantFrom("en", "de"), (minutes, language) => {
      expect(readDuration(asPlain(wordDuration(minutes * MINUTE), language))).toBe(minutes * MINUTE);
    }),
  );
});

test.each([
  ["22-7", 22, 7],
  ["23:30 – 06:15", 23.5, 6.25],
  ["10pm to 7am", 22, 7],
  ["12am-8am", 0, 8],
])("the quiet hours %s", (typed, from, to) => {
  expect(readQuietHours(typed)).toEqual({ from, to });
});

test("a start is read in the organiser's zone", () => {
  expect(readStart("2027-07-10 18:00", Date.parse("2027-01-01"), "Europe/Berlin")).toBe(
    Date.parse("2027-07-10T16:00Z"),
  );
});

test("a path of any cities and hexes reads back, however it is punctuated", () => {
  const paths = fc
    .constantFrom(...box.maps)
    .chain((map) =>
      fc.tuple(fc.constant(map), fc.array(fc.constantFrom(...Object.keys(map.cities)), { minLength: 1, maxLength: 4 })),
    );
  fc.assert(
    fc.property(
      paths,
      fc.constantFrom(", ", ",", " ", "->", " → ", " ➡️ ", ">", " to ", " über ", "، ", "、", "，", "؛"),
      fc.boolean(),
      ([map, hexes], separator, byName) => {
        const typed = hexes.map((hex) => (byName ? map.cities[hex] : hex).toLowerCase()).join(separator);
        expect(readPath(map, typed)).toEqual({ hexes, sure: true });
      },
    ),
  );
});

const hand = [card(7, ["grey", "white", "orange"]), card(8, ["black", "orange"])];

test.each([
  ["no. 8", 8, true],
  ["Nr.8", 8, true],
  ["№ 8", 8, true],
  ["contract #8", 8, true],
  ["Auftrag Nummer 8", 8, true],
  ["۸", 8, true],
  ["8 oragne", 8, true],
  ["orange، black", 8, true],
  ["oragne black", 8, false],
  ["Orange und shwarz", 8, false],
  ["whiet, gery and organge", 7, false],
])("the contract %s", (typed, id, sure) => {
  expect(readContract({ hand }, typed)).toMatchObject({ contract: { id }, sure });
});

test.each(["no. 9", "no", "black orange purple", "oragne"])("%s is no contract", (typed) => {
  expect(() => readContract({ hand }, typed)).toThrow("by its number: #7 and #8");
});

test("a control reads back as itself", () => {
  const args = fc.array(fc.stringMatching(/^[\w,+-]{0,12}$/), { maxLength: 5 });
  fc.assert(
    fc.property(
      fc.constantFrom(...INTENTS),
      fc.nat(),
      fc.nat(),
      args,
      fc.nat(99),
      (intent, id, version, given, slot) => {
        const made = control(intent, { id, version }, ...given);
        expect(readControl(writeControl(made, slot))).toEqual(made);
      },
    ),
  );
});

test("no text makes a parser fail with anything but a refusal", () => {
  const { before } = playedGame({ players: ["normal", "normal"], map: mapOf("usa") }).steps[9];
  const pieces = fc.constantFrom(
    "A1",
    "z99",
    "New",
    "York",
    ":",
    "-",
    "+",
    "|",
    " ",
    "1",
    "1e9",
    "h",
    "pm",
    "2027-",
    "lay",
    "🚂",
    "\u0000",
    "__proto__",
  );
  const typed = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(pieces).map((parts) => parts.join("")),
  );
  const parsers = [
    readClock,
    readQuietHours,
    readDraft,
    (it) => zonesFor(it, 0),
    readControl,
    (it) => readStart(it, 0, "UTC"),
    (it) => tilesAlong(before, 0, readPath(before.map, it).hexes),
  ];
  const faultsOf = (text) =>
    parsers.flatMap((parse) => {
      try {
        parse(text);
        return [];
      } catch (error) {
        return error instanceof Denial ? [] : [error];
      }
    });
  fc.assert(
    fc.property(typed, (text) => {
      expect(faultsOf(text)).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
