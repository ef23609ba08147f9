import { expect, test } from "vitest";
import choose, { plainOrder } from "../../src/ai/choose.ts";
import simulate from "../../src/ai/simulation.ts";
import { winRate } from "../../src/ai/tally.ts";
import { apply } from "../../src/engine/apply.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { range, sum } from "../../src/engine/lists.ts";
import { rollChance } from "../../src/engine/order.ts";
import { winShare } from "../../src/engine/score.ts";
import { seatView } from "../../src/engine/view.ts";
import { box, card, factory, germany, playedGame, redealt, smallGame, track } from "../support/games.ts";

const { steps } = playedGame({ players: ["normal", "automa", "random"], seed: 2 });
const ask = (player, game, more = {}) =>
  choose({ player, view: seatView(game, game.turn.seat), contracts: box.deck, seed: 5, ...more });
const refusalOf = (game, order) => apply(game, rollChance(game, order, seededDice(1))).refusal;

test.each([
  ["easy", 40],
  ["normal", 40],
  ["hard", 4],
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

test.each([
  ["easy", "random", 0.95],
  ["normal", "easy", 0.75],
])("%s beats %s", (stronger, weaker, least) => {
  const wins = range(40).map((seed) => {
    const players = seed % 2 === 0 ? [stronger, weaker] : [weaker, stronger];
    return winShare(simulate({ map: germany, deck: box.deck, players, difficulty: 0, seed }).game, seed % 2);
  });
  expect(sum(wins, Number) / wins.length).toBeGreaterThanOrEqual(least);
});

test("hard ends the game before a rival can catch up, and puts the end off while it is behind", () => {
  const [last, big] = [card(1, ["black"], { points: 1 }), card(2, ["black"], { points: 20 })];
  const board = track(
    track(smallGame({ cities: { A1: "black", C1: "purple", E1: "purple" }, terrain: ["....."] }), 1, "A1 B1 C1"),
    0,
    "C1 D1 E1",
  );
  const filler = range(12).map((n) => card(10 + n, ["white", "white", "white", "white"], { points: 0 }));
  const decide = (rivalPoints, hands) => {
    const companies = [
      { money: 9, unfinished: [], fulfilled: [card(99, ["black"], { points: rivalPoints })] },
      { money: 2, unfinished: [], fulfilled: range(13).map((n) => card(100 + n, ["black"], { points: 1 })) },
    ];
    const turn = { number: 9, round: 5, seat: 1, actionsLeft: 1, bonus: null };
    const game = { ...factory(board, 1, "A1"), companies, hands, deck: filler, turn };
    return ask("hard", game, { contracts: [last, big, ...filler] }).order.do;
  };
  expect(decide(0, [[big], [last]])).toBe("fulfil");
  expect(decide(20, [[], [last, { ...big, goods: ["grey"] }]])).toBe("money");
});

test("a win rate has its Wilson interval", () => {
  expect(winRate(130, 200).interval.map((bound) => bound.toFixed(3))).toEqual(["0.582", "0.713"]);
});
