import { expect, test } from "vitest";
import { optionsIn } from "../../src/ai/model/options.ts";
import { choiceOf } from "../../src/ai/model/orders.ts";
import { actionOf, KIND, kindOf, play, subjectOf } from "../../src/ai/model/play.ts";
import { modelOf } from "../../src/ai/model/read.ts";
import { applyOrder } from "../../src/engine/blind.ts";
import { range } from "../../src/engine/lists.ts";
import { scoresOf } from "../../src/engine/score.ts";
import { seatView } from "../../src/engine/view.ts";
import { box, mapOf, playedGame } from "../support/games.ts";

// Every option that the model offers is taken in both the model and the engine, and the results must agree.
// Money is compared as the mover's and the total, since equally cheap routes may pay different rivals.

const total = (amounts) => amounts.reduce((all, amount) => all + amount, 0);

function modelFacts(state, mover) {
  const { layout, round, seat, actionsLeft, bonus, over } = state;
  const built = range(layout.hexes.length).filter((town) => state.owner[town] >= 0);
  return {
    turn: over ? { round } : { round, seat, actionsLeft, bonus: [null, "track", "factory", "draw"][bonus] },
    money: [state.money[mover], total(state.money)],
    points: [...state.points],
    cards: [state.deckSize, ...state.held],
    links: state.linkCount,
    factories: Object.fromEntries(built.map((town) => [layout.hexes[town], [state.owner[town], state.goods[town]]])),
  };
}

function engineFacts(view) {
  const { round, seat, actionsLeft, bonus } = view.turn;
  const money = view.companies.map((company) => company.money);
  return {
    turn: view.over ? { round } : { round, seat, actionsLeft, bonus },
    money: [money[view.seat], total(money)],
    points: scoresOf(view).map((score) => score.total - score.money),
    cards: [view.deckSize, ...view.handSizes],
    links: view.links.length,
    factories: Object.fromEntries(view.factories.map((it) => [it.city, [it.seat, it.goods]])),
  };
}

test.each([
  [["normal", "normal"], "japan", undefined],
  [["normal", "random", "easy", "normal", "normal"], "germany", [0, 2, 3, 4, 5]],
])("the model agrees with the engine: %s on %s", (players, map, headStart) => {
  const { steps } = playedGame({ players, map: mapOf(map), seed: 3 });
  const kinds = new Set();
  for (const { before, move } of steps.filter((_, n) => n % 3 === 2 || n === steps.length - 1)) {
    const view = { ...seatView(before, move.seat), rules: { ...before.rules, headStart } };
    const { state: start } = modelOf(view, box.deck);
    const options = optionsIn(start).slice(0, 30);
    const forPoints = options
      .filter((it) => kindOf(it) === KIND.fulfil)
      .map((it) => actionOf(KIND.fulfil, subjectOf(it), 1));
    for (const action of [...options, ...forPoints]) {
      const state = start.copy();
      play(state, action);
      if (state.placementsLeft > 0) play(state, actionOf(KIND.pass));
      const choice = choiceOf(view, start, [action]);
      // Only a dearer delivery may be beyond the seat's means.
      if (!choice && forPoints.includes(action)) continue;
      expect(modelFacts(state, move.seat)).toEqual(engineFacts(applyOrder(view, choice.order).view));
      kinds.add(choice.order.do);
    }
  }
  expect([...kinds].toSorted((a, b) => a.localeCompare(b))).toEqual([
    "draw",
    "factory",
    "fulfil",
    "money",
    "skip",
    "track",
  ]);
});
