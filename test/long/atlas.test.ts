import { expect, test } from "vitest";
import choose from "../../src/ai/choose.ts";
import { isLikeOurs, playtest, USUAL_ROUNDS } from "../../src/ai/playtest.ts";
import { playGame, setUp } from "../../src/ai/simulation.ts";
import { generate } from "../../src/atlas/worker.ts";
import { boardOf } from "../../src/engine/board.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { coordinatesOf, stepsBetween } from "../../src/engine/hex.ts";
import { range } from "../../src/engine/lists.ts";
import { TILE_MIX } from "../../src/engine/numbers.ts";
import { inspectMap, writeMap } from "../../src/formats/map.ts";
import { tileCount } from "../../src/formats/map-warnings.ts";
import { box, germany } from "../support/games.ts";

const make = (place, players?) => generate({ place, players, language: "en" });

test.each([
  ["France", ["Paris", "Marseille", "Lyon", "Toulouse", "Bordeaux"], ["Boulogne-Billancourt", "Villeurbanne"]],
  ["United States", ["Washington, D.C.", "New York City", "Los Angeles", "Chicago"], ["Brooklyn", "Queens"]],
  ["Chile", ["Santiago", "Concepción"], ["Puente Alto"]],
  ["Philippines", ["Manila", "Cebu City", "Davao"], ["Quezon City"]],
  ["Egypt", ["Cairo", "Alexandria", "Aswan"], ["Giza"]],
  ["Russia", ["Moscow", "Saint Petersburg", "Novosibirsk"], []],
  ["Porto", ["Porto", "Braga", "Vigo"], ["Vila Nova de Gaia"]],
])("%s has its cities and not their suburbs, and plays like ours", (place, cities, suburbs) => {
  const { map, playtest: report } = make(place);
  const names = Object.values(map.cities);
  expect([cities.filter((it) => !names.includes(it)), suburbs.filter((it) => names.includes(it))]).toEqual([[], []]);
  expect(inspectMap(Buffer.from(writeMap(map)))).toMatchObject({ map, problems: [] });
  expect(tileCount(map.tiles ?? TILE_MIX) - names.length).toBeOneOf([2, 3, 4]);
  expect(report.tables.filter(isLikeOurs)).toHaveLength(map.players[1] - 1);
});

test("the mountains are where they belong, and the same request gives the same map", () => {
  const { map } = make("France", 4);
  const peaks = boardOf(map).cells.filter(({ terrain }) => terrain === "mountain");
  const toPeak = (city) => {
    const hex = Object.keys(map.cities).find((it) => map.cities[it] === city);
    return Math.min(...peaks.map((peak) => stepsBetween(peak, coordinatesOf(hex))));
  };
  expect([toPeak("Nice") <= 1, toPeak("Paris") >= 5, toPeak("Nantes") >= 5]).toEqual([true, true, true]);
  expect(make("Frankreich", 4).map).toEqual(map);
  expect(make("Netherlands", 2).map.terrain.join("")).not.toContain("m");
});

test("a city state gets its region, a speck a reason, and one of our own countries another name", () => {
  expect(make("Singapore", 2).around).toBe("Singapore");
  expect(make("Nauru")).toEqual({ code: "place.too-little-land", place: "Nauru" });
  expect(make("Fiji")).toHaveProperty("code", expect.stringMatching(/^place\.too/));
  expect(make("Japan", 2).map).toMatchObject({ id: "japan-ii", name: "Japan II" });
});

test("the usual lengths are Germany's", () => {
  const { tables } = playtest({ map: germany, deck: box.deck, games: 41 }, () => false);
  expect(Object.fromEntries(tables.map(({ seats, rounds }) => [seats, rounds]))).toEqual(USUAL_ROUNDS);
});

const CORNERS = {
  ...germany,
  terrain: range(30).map(() => ".".repeat(26)),
  cities: { A1: "a", Z1: "b", A30: "c", Z30: "d" },
};
const HEAVY = {
  ...germany,
  deck: box.deck.map((card) => ({ ...card, goods: range(8).map((n) => card.goods[n % card.goods.length]) })),
};

test.each(["normal", "hard", "expert"])("%s ends a game with far cities, and one with heavy cards", (player) => {
  const ends = [CORNERS, HEAVY].map((map) => {
    const dice = seededDice(1);
    const setup = setUp({ map, deck: box.deck, players: [player, "normal"], difficulty: 0, seed: 1 }, dice);
    const contracts = map.deck ?? box.deck;
    const { game } = playGame(
      setup,
      dice,
      (view, seed) => choose({ player: view.seat ? "normal" : player, view, contracts, seed }).order,
    );
    return game.over && game.links.some(({ seat }) => seat === 0);
  });
  expect(ends).toEqual([true, true]);
});
