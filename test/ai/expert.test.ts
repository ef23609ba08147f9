import { expect, test } from "vitest";
import choose from "../../src/ai/choose.ts";
import { expertChoice } from "../../src/ai/expert/expert.ts";
import { Features } from "../../src/ai/expert/features.ts";
import { INPUTS } from "../../src/ai/expert/inputs.ts";
import { LEARNED } from "../../src/ai/expert/learned.ts";
import { WEIGHT_COUNT } from "../../src/ai/expert/network.ts";
import { SEARCH } from "../../src/ai/expert/search.ts";
import { modelOf } from "../../src/ai/model/read.ts";
import { playGame, setUp } from "../../src/ai/simulation.ts";
import { applyOrder } from "../../src/engine/blind.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/lists.ts";
import { makeRules } from "../../src/engine/rules.ts";
import { winShare } from "../../src/engine/score.ts";
import { seatView } from "../../src/engine/view.ts";
import { box, card, factory, mapOf, playedGame, smallGame, track } from "../support/games.ts";

const QUICK = { ...SEARCH, beam: 3, effort: 0 };

/** Seat 0 is the expert. `playGame` throws at an illegal order, and each planned turn is checked here. */
function play(setup, players) {
  const contracts = setup.deck.toSorted((a, b) => a.id - b.id);
  return playGame(setup, seededDice(1), (view, seed) => {
    const question = { player: players[view.seat], view, contracts, seed };
    if (question.player !== "expert") return choose(question).order;
    const { order, then = [] } = expertChoice(question, QUICK);
    let now = view;
    for (const next of [order, ...then]) now = applyOrder(now, next).view;
    expect(now).toBeDefined();
    return order;
  }).game;
}

test.each([
  [["expert", "normal"], "ireland"],
  [["expert", "automa", "easy", "rusher"], "britain"],
])("even without looking ahead, the expert wins %s on %s", (players, map) => {
  const setup = setUp({ map: mapOf(map), deck: box.deck, players, difficulty: 0, seed: 0 }, seededDice(4));
  expect(winShare(play(setup, players), 0)).toBe(1);
});

test("two experts finish a game on a tiny map, where goods and cards run out", () => {
  const { map, tiles } = smallGame({ cities: { A1: "black", C1: "purple", G3: "grey" } });
  const deck = range(28).map((n) => card(n + 1, n % 2 === 0 ? ["black"] : ["grey", "white"], { points: 2 }));
  const setup = { rules: makeRules(2), map, tiles, spare: [], seats: [{ name: "A" }, { name: "B" }], deck };
  expect(play(setup, ["expert", "expert"]).over).toBe(true);
});

/** The last seat's last action, with 13 contracts to a rival's one. */
function lastAction(player, { rivalPoints = 0, cutOff = null, fulfilled = 13, money = 2, ...rules }) {
  const last = card(1, ["black"], { points: 1 });
  const deck = range(12).map((n) => card(10 + n, ["black"], { points: 9 }));
  const empty = smallGame({ cities: { A1: "black", C1: "purple", E1: "purple" }, terrain: ["....."] });
  const board = factory(track(track(empty, 1, "A1 B1 C1"), 0, "C1 D1 E1"), 1, "A1");
  const game = {
    ...board,
    rules: { ...board.rules, ...rules },
    companies: [
      { money: 0, unfinished: [], fulfilled: [card(99, ["black"], { points: rivalPoints })] },
      { money, unfinished: [], fulfilled: range(fulfilled).map((n) => card(100 + n, ["black"])) },
    ],
    hands: [[], [last]],
    deck,
    cutOff,
    turn: { number: 9, round: 5, seat: 1, actionsLeft: 1, bonus: null },
  };
  return choose({ player, view: seatView(game, 1), contracts: [last, ...deck], seed: 1 }).order.do;
}

test.each(["hard", "expert"])("%s ends a game that it wins, but not one that a head start would lose", (player) => {
  expect(lastAction(player, { rivalPoints: 9 })).toBe("fulfil");
  expect(lastAction(player, { rivalPoints: 9, headStart: [2, 0] })).not.toBe("fulfil");
});

test.each(["hard", "expert"])("%s knows where a short game ends", (player) => {
  const behind = { rivalPoints: 9, fulfilled: 8, headStart: [2, 0] };
  expect(lastAction(player, { ...behind, contractsToEnd: 9 })).not.toBe("fulfil");
  expect(lastAction(player, { ...behind, rivalPoints: 2, contractsToEnd: 9 })).toBe("fulfil");
});

test.each(["hard", "expert"])("%s makes its last action count in the round of a cut-off", (player) => {
  expect(lastAction(player, { rivalPoints: 2, fulfilled: 5, cutOff: 5, money: 0 })).toBe("fulfil");
});

test("the learned weights fit the network, and a position fills its inputs", () => {
  const { before, move } = playedGame({ players: ["easy", "easy"] }).steps[30];
  const features = new Features();
  features.inputs.fill(Number.NaN);
  const inputs = features.describe(modelOf(seatView(before, move.seat), box.deck).state, move.seat);
  expect([LEARNED.length, inputs.filter(Number.isFinite).length]).toEqual([WEIGHT_COUNT, INPUTS]);
});
