import fc from "fast-check";
import { expect, test } from "vitest";
import { control, INTENTS, readControl, writeControl } from "../../src/discord/controls.ts";
import { readContract } from "../../src/discord/input/contracts.ts";
import { readReturn, readStart } from "../../src/discord/input/moments.ts";
import { readPath } from "../../src/discord/input/path.ts";
import { readQuietHours } from "../../src/discord/input/quiet-hours.ts";
import { readClock } from "../../src/discord/input/spans.ts";
import { zonesFor } from "../../src/discord/input/zones.ts";
import { readSteps } from "../../src/discord/panel/drafts/controls.ts";
import { seatView } from "../../src/engine/view.ts";
import { typedDraft } from "../../src/planning/drafts/typed.ts";
import { Denial } from "../../src/text/denial.ts";
import { box, card, mapOf, playedGame } from "../support/games.ts";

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
    "3.",
    "EST",
    "friday",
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
    readSteps,
    (it) => zonesFor(it, 0),
    readControl,
    (it) => readStart(it, 0, "UTC"),
    (it) => readReturn(it, 0, "Europe/Berlin"),
    (it) => typedDraft(seatView(before, 0), { path: readPath(before.map, it).hexes }),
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
