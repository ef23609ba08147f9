import { expect, test } from "vitest";
import { cityNames, narrowed, readCity, readHex } from "../../src/discord/input/cities.ts";
import { findContract, findSource } from "../../src/discord/input/contracts.ts";
import { readPath } from "../../src/discord/input/path.ts";
import { seatView } from "../../src/engine/view.ts";
import { hexName } from "../../src/text/names.ts";
import { box, card, factory, germany, mapOf, smallGame, track } from "../support/games.ts";

test.each([
  ["germany", "g4", "G4", true],
  ["germany", "KIEL", "Kiel", true],
  ["germany", "Koeln", "Köln", true],
  ["germany", "Cologne", "Köln", true],
  ["germany", "Munich", "München", true],
  ["germany", "muni", "München", true],
  ["germany", "ham", "Hamburg", true],
  ["germany", "Kiel · black · 2 tiles", "Kiel", true],
  ["germany", "ki", "Kiel", false],
  ["germany", "co", "Cottbus", false],
  ["germany", "stock", "Rostock", false],
  ["germany", "Keil", "Kiel", false],
  ["germany", "Hambrug", "Hamburg", false],
  ["germany", "Colonge", "Köln", false],
  ["germany", "Stutgard", "Stuttgart", false],
  ["alps", "Mailand", "Milano", true],
  ["alps", "Venice", "Venezia", true],
  ["britain", "Ed", "Edinburgh", false],
  ["ireland", "Londonderry", "Derry", true],
  ["japan", "Tokio", "Tokyo", true],
  ["usa", "nyc", "New York", true],
])("in %s, %s is %s", (id, typed, name, sure) => {
  const read = readHex(mapOf(id), typed);
  expect([hexName(mapOf(id), read.hex), read.sure]).toEqual([name, sure]);
});

test.each(box.maps)("every name in $name is sure of its own city", (map) => {
  for (const hex of Object.keys(map.cities)) {
    for (const name of cityNames(map, hex)) expect(readCity(map, name)).toEqual({ hex, sure: true });
  }
});

test.each([
  ["Paris", /no city or hex on this map\.$/],
  ["Z99", /no city or hex on this map\.$/],
  ["Lipsig", /Did you mean Leipzig/],
  ["ha", /Hamburg or Hannover/],
  ["G4", /G4/],
])("%s is no city", (typed, refusal) => {
  expect(() => readCity(germany, typed)).toThrow(refusal);
});

test("a map without aliases still forgives typos, and so do suggestions", () => {
  expect(readHex({ ...germany, aliases: undefined }, "Keil")).toEqual({ hex: "H3", sure: false });
  expect(narrowed(["Kiel", "Köln"], "Keil", (name) => [name])).toEqual(["Kiel"]);
  expect(narrowed(["101", "102"], "103", (name) => [name])).toEqual([]);
});

test.each([
  ["germany", "kiel to g4 to hamburg", "H3 G4 G5", true],
  ["germany", "von Kiel über G4 nach Hamburg", "H3 G4 G5", true],
  ["germany", "from kiel via g4 and then hamburg", "H3 G4 G5", true],
  ["germany", "Keil, G4, Hamburg", "H3 G4 G5", false],
  ["germany", "Frankfurt am Main to F14", "F13 F14", true],
  ["usa", "new york city to M10", "M11 M10", true],
  ["usa", "New Yrok M10", "M11 M10", false],
  ["usa", "grand rap to D7", "C7 D7", true],
])("in %s, the path %s", (id, typed, hexes, sure) => {
  expect(readPath(mapOf(id), typed)).toEqual({ hexes: hexes.split(" "), sure });
});

const hand = [card(7, ["grey", "white", "orange"]), card(8, ["white", "orange"]), card(101, ["black", "black"])];

test.each([
  ["7", 7],
  ["# 7.", 7],
  ["#101 🔳🔳 · 3 pts · +$2 · free", 101],
  ["#101 <:black:123><:black:123> · 3 Pkt.", 101],
  ["8 white orange", 8],
  ["gray white orange", 7],
  ["white and orange", 8],
  ["Orange und Weiß", 8],
  ["weiss, grau & orange", 7],
  ["⚙️☁️🔶", 7],
  ["⚙☁🔶", 7],
  ["🔳 🔳", 101],
  ["<:black:123><:black_1:456>", 101],
  [":white_2: :orange:", 8],
  [":white_square_button::white_square_button:", 101],
  [":gear: :cloud: :large_orange_diamond:", 7],
])("the contract %s", (typed, id) => {
  expect(findContract({ hand }, typed).id).toBe(id);
});

test.each([
  ["7 Good2:schwerin", "“Good2:schwerin” does not belong"],
  ["#101 🔳🔳 · 3 pts · +$2 · free good1: Kiel", "“good1: Kiel” does not belong"],
  ["white orange good2:kiel", "“good2:kiel” does not belong"],
  ["7 schwerin", "“schwerin” does not belong"],
  ["7 8", "“8” does not belong"],
  ["8 black", "by its number"],
  ["white", "by its number"],
  ["9", "by its number"],
  ["", "by its number"],
])("the contract %s is refused", (typed, refusal) => {
  expect(() => findContract({ hand }, typed)).toThrow(refusal);
});

test("a source says whether its city was a guess", () => {
  const game = factory(track(smallGame({ cities: { A1: "black", C1: "grey" } }), 0, "A1 B1 C1"), 0, "A1");
  const view = { ...seatView(game, 0), map: { ...game.map, cities: { A1: "Kiel", C1: "Ulm" } } };
  const source = (typed) => findSource(view, view.hand[0], 0, typed);
  expect(source("Kiel · free")).toEqual({ delivery: { from: "A1", via: [] }, sure: true });
  expect(source("Keil")).toEqual({ delivery: { from: "A1", via: [] }, sure: false });
  expect(source("Bank")).toEqual({ delivery: { from: "bank" }, sure: true });
  expect(() => source("Kiel · free good2:ulm")).toThrow("does not belong");
});
