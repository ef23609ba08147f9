import fc from "fast-check";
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
import { alteredRules } from "../support/rules.ts";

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

/** Checks up to `most` options of a position, each followed by the last option on offer until its action is over. */
function expectAgreement(view, most, kinds) {
  const { state: start } = modelOf(view, box.deck);
  const options = optionsIn(start).slice(0, most);
  const forPoints = options
    .filter((it) => kindOf(it) === KIND.fulfil)
    .map((it) => actionOf(KIND.fulfil, subjectOf(it), 1));
  for (const first of [...options, ...forPoints]) {
    const state = start.copy();
    const actions = [first];
    play(state, first);
    while (state.placementsLeft > 0) {
      actions.push(optionsIn(state).at(view.turn.number % 2 === 0 ? 0 : -1));
      play(state, actions.at(-1));
    }
    const choice = choiceOf(view, start, actions);
    // Only a dearer delivery may be beyond the seat's means.
    if (!choice && forPoints.includes(first)) continue;
    expect(modelFacts(state, view.seat)).toEqual(engineFacts(applyOrder(view, choice.order).view));
    kinds.add(choice.order.do);
  }
}

function viewsOf({ steps }, every) {
  const sample = steps.filter((_, n) => n % every === every - 1 || n === steps.length - 1);
  return sample.map(({ before, move }) => seatView(before, move.seat));
}

const EVERY_KIND = new Set(["draw", "factory", "fulfil", "money", "skip", "track"]);

test.each([
  [["normal", "normal"], "japan", undefined],
  [["normal", "random", "easy", "normal", "normal"], "germany", [0, 2, 3, 4, 5]],
])("the model agrees with the engine: %s on %s", (players, map, headStart) => {
  const kinds = new Set();
  for (const view of viewsOf(playedGame({ players, map: mapOf(map), seed: 3, rules: { headStart } }), 3)) {
    expectAgreement(view, 30, kinds);
  }
  expect(kinds).toEqual(EVERY_KIND);
});

test("the model agrees with the engine whatever the numbers in the rules", () => {
  const kinds = new Set();
  const players = fc.array(fc.constant("normal"), { minLength: 2, maxLength: 5 });
  const property = fc.property(fc.record({ players, rules: alteredRules, seed: fc.nat() }), (game) => {
    for (const view of viewsOf(playedGame({ ...game, map: mapOf("ireland") }), 4)) expectAgreement(view, 30, kinds);
  });
  fc.assert(property, { numRuns: 15 });
  expect(kinds).toEqual(EVERY_KIND);
});
