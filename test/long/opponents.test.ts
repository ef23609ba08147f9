import fc from "fast-check";
import { expect, test } from "vitest";
import choose, { plainOrder } from "../../src/ai/choose.ts";
import { winRate } from "../../src/ai/tally.ts";
import { apply } from "../../src/engine/apply.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { rollChance } from "../../src/engine/order.ts";
import { seatView } from "../../src/engine/view.ts";
import { box, playedGame, redealt } from "../support/games.ts";
import { alteredRules } from "../support/rules.ts";

const { steps } = playedGame({ players: ["normal", "automa", "random"], seed: 2 });
const ask = (player, game, more = {}) =>
  choose({ player, view: seatView(game, game.turn.seat), contracts: box.deck, seed: 5, ...more });
const refusalOf = (game, order) => apply(game, rollChance(game, order, seededDice(1))).refusal;

test.each([
  ["easy", 40],
  ["normal", 40],
  ["hard", 20],
  ["rusher", 4],
  ["expert", 2],
])("%s chooses the same legal move however other hands and the deck lie", (player, samples) => {
  const own = steps.filter(({ move }) => move.seat === 0);
  for (const { before } of own.filter((_, n) => n % Math.ceil(own.length / samples) === 0)) {
    const choice = ask(player, before);
    expect(ask(player, redealt(before, 0, 9))).toEqual(choice);
    expect(refusalOf(before, choice.order)).toBeUndefined();
  }
});

test("a plain move is legal in every position", () => {
  for (const { before, move } of steps)
    expect(refusalOf(before, plainOrder(seatView(before, move.seat)))).toBeUndefined();
});

test("every opponent plays legal games to their end whatever the numbers in the rules", () => {
  const tables = [
    ["hard", "easy"],
    ["normal", "automa", "rusher"],
    ["random", "normal", "hard", "easy", "automa"],
  ];
  const games = fc.record({ players: fc.constantFrom(...tables), rules: alteredRules, seed: fc.nat() });
  fc.assert(
    fc.property(games, (game) => {
      expect(playedGame(game).game.over).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test("a win rate has its Wilson interval", () => {
  expect(winRate(130, 200).interval.map((bound) => bound.toFixed(3))).toEqual(["0.582", "0.713"]);
});
