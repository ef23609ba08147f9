import { expect, test } from "vitest";
import simulate from "../../src/ai/simulation.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { houseRulesIn, rulesFor } from "../../src/engine/house-rules.ts";
import { range } from "../../src/engine/lists.ts";
import { rollChance } from "../../src/engine/order.ts";
import { replay } from "../../src/engine/record.ts";
import { deckSizeProblem } from "../../src/formats/map-checks.ts";
import { readRecord, writeRecord } from "../../src/formats/record.ts";
import { box, caseRecord, germany } from "../support/games.ts";

const read = (json) => readRecord(Buffer.from(JSON.stringify(json)));

function played(seats, houseRules) {
  const players = range(seats).map(() => "normal");
  return simulate({ map: germany, deck: box.deck, players, difficulty: 0, seed: 1, houseRules });
}

test.each([
  [2, 9],
  [3, 7],
  [4, 6],
  [5, 5],
])("a short game of %i ends with the round of the %ith contract, and its record says so", (seats, contracts) => {
  const { record, game } = played(seats, ["short"]);
  const written = JSON.parse(writeRecord(record));
  expect(written).toMatchObject({ rules: 2, contractsToEnd: contracts });

  const again = replay(read(written).value);
  expect(again.game).toEqual(game);
  const reached = (it) => it.companies.some(({ fulfilled }) => fulfilled.length >= contracts);
  const last = again.steps.findLast(({ before }) => !reached(before));
  expect([game.over, reached(game), game.turn.round]).toEqual([true, true, last.before.turn.round]);
});

test("any other record stays at rules 1", () => {
  const written = JSON.parse(writeRecord(played(2, ["fair-start"]).record));
  expect([written.rules, "contractsToEnd" in written]).toEqual([1, false]);
});

test("a record that gives contractsToEnd alone is a short game, and is written as rules 2", () => {
  const record = read({ ...caseRecord("worked-example"), contractsToEnd: 5 }).value;
  expect([houseRulesIn(record.rules), JSON.parse(writeRecord(record)).rules]).toEqual([["short"], 2]);
});

test("solo has no short game", () => {
  const record = { ...caseRecord("solo-whole-game"), rules: 2, contractsToEnd: 5 };
  expect(read(record).problems).toEqual([{ code: "record.solo-end" }]);
  expect(houseRulesIn(rulesFor("solo", 1, ["short"]))).toEqual([]);
});

test.each([
  [2, [], 27],
  [2, ["short"], 17],
  [4, ["short"], 21],
  [5, ["short"], 25],
])("a game of %i with the house rules %j needs %i cards", (seats, houseRules, needed) => {
  const problem = (cards) => deckSizeProblem(box.deck.slice(0, cards), rulesFor("standard", seats, houseRules));
  expect([problem(needed - 1)?.needed, problem(needed)]).toEqual([needed, undefined]);
});

test("a route for a good from the bank is dropped from a record, an event and a new move", () => {
  const stored = caseRecord("bank-sells-the-unreachable");
  const { before, move, event } = replay(read(stored).value).steps.at(-1);
  const goods = move.goods.map((good) => (good.from === "bank" ? { ...good, via: [0, 99] } : good));
  const routed = { ...move, goods };
  expect(routed).not.toEqual(move);

  const moves = [...stored.moves.slice(0, -1), routed];
  expect(read({ ...stored, moves }).value.moves.at(-1)).toEqual(move);
  expect(replay({ ...read(stored).value, moves }).steps.at(-1).event).toEqual(event);
  expect(rollChance(before, routed, seededDice(1))).toEqual(move);
});
