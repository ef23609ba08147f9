import { expect, test } from "vitest";
import { hintReasons } from "../../src/ai/coach/hints.ts";
import { normalChoice } from "../../src/ai/normal.ts";
import { reasonsFor } from "../../src/ai/reasons.ts";
import { rusherChoice } from "../../src/ai/rusher.ts";
import { apply } from "../../src/engine/apply.ts";
import { boardOf } from "../../src/engine/board.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { factoryAt } from "../../src/engine/game.ts";
import { isLinked } from "../../src/engine/network.ts";
import { rollChance } from "../../src/engine/order.ts";
import { scoresOf } from "../../src/engine/score.ts";
import { drawToken, isLastRound } from "../../src/engine/turn.ts";
import { seatView } from "../../src/engine/view.ts";
import { sourcesFor } from "../../src/planning/deliveries.ts";
import { quotesFor } from "../../src/planning/options.ts";
import { wordDifference } from "../../src/text/differences.ts";
import { orderPhrase } from "../../src/text/reasons.ts";
import { asPlain } from "../../src/text/wording.ts";
import { box, card, lay, mapOf, playedGame, smallGame, track } from "../support/games.ts";

const OF_LATER_TURNS = ["affords", "bank", "hand-price", "cards", "factory", "site", "purple-near"];

const step = (game, order) => apply(game, rollChance(game, order, seededDice(1)));

/** What a reason claims, worked out again from the whole game. */
function truthOf(reason, before, { order, then = [] }) {
  const { seat } = order;
  const { game: after, event } = step(before, order);
  const hand = before.hands[seat];
  const gain = (part, whose = seat) => scoresOf(after)[whose][part] - scoresOf(before)[whose][part];
  const price = (game) => quotesFor(game, seat, [reason.contract])[0].bill.total;
  const reaches = (game) => sourcesFor(game, seat).some(({ factory }) => factory.good === reason.good);
  const needed = hand.filter(({ goods }) => goods.includes(reason.good)).length === reason.contracts;
  const sites = boardOf(after.map).cities.flatMap(({ hex }) =>
    after.tiles[hex] === "purple" || factoryAt(after, hex) ? [] : [hex],
  );
  const totals = scoresOf(after).map(({ total }) => total);
  const money = (game) => game.companies[seat].money;
  const checks = {
    "last-round": () => isLastRound(after) && reason.lead === totals[seat] - Math.max(...totals.toSpliced(seat, 1)),
    empties: () =>
      reason.cities.every((city) => factoryAt(after, city).goods === 0) && gain("factories") === reason.points,
    scores: () =>
      gain("contracts") === reason.points && money(before) + event.contract.money - money(after) === reason.price,
    "earns-bonus": () => after.turn.bonus === reason.bonus,
    "no-use": () => before.turn.bonus === reason.bonus,
    "in-reach": () => needed && !reaches(before) && reaches(after),
    wanted: () => needed && before.tiles[order.city] === reason.good,
    "then-fulfil": () => {
      let outcome = { game: after };
      for (const next of then) if (outcome.event?.did !== "fulfil") outcome = step(outcome.game, next);
      return outcome.event.contract.id === reason.contract.id && outcome.event.bill.total === reason.price;
    },
    affords: () => price(after) === reason.price && money(before) < reason.price && reason.price <= money(after),
    cheaper: () => hand.includes(reason.contract) && price(before) - price(after) === reason.money,
    "last-site": () =>
      isLinked(after, order.city, reason.seat) && !sites.some((it) => isLinked(after, it, reason.seat)),
    "takes-card": () => after.hands[reason.seat].length < before.hands[reason.seat].length,
    "last-of-colour": () => !sites.some((site) => after.tiles[site] === reason.good),
    "once-emptied": () => reason.points === 2 + before.spare.filter((it) => it === before.tiles[order.city]).length,
    purple: () =>
      before.tiles[reason.city] === "purple" &&
      (!isLinked(after, reason.city, seat) || gain("cities") >= reason.points),
    "cuts-share": () => gain("cities", reason.seat) === -reason.points,
    site: () => needed && sites.includes(reason.city) && before.tiles[reason.city] === reason.good,
    stocked: () => factoryAt(before, reason.city).goods === reason.goods,
    joins: () => isLinked(after, reason.city, seat) && !isLinked(before, reason.city, seat),
    "heads-for": () => !isLinked(after, reason.city, seat),
    hand: () => hand.length === reason.cards,
    "none-payable": () => quotesFor(before, seat, hand).every(({ bill }) => bill.total > money(before)),
    cash: () => money(after) === reason.money,
    "first-link": () => !before.links.some((link) => link.seat === seat),
    "money-point": () => gain("money") === 1,
  };
  return checks[reason.code]();
}

test.each([
  ["standard", ["normal", "easy", "normal"], (view) => rusherChoice({ view, contracts: box.deck }), 14],
  ["solo", ["normal", "normal", "normal", "normal", "normal"], normalChoice, 10],
])("in a %s game every move has one to three true reasons, in both languages", (mode, players, choiceIn, variety) => {
  const { steps } = playedGame({ players, mode, map: mapOf("ireland") });
  const codes = new Set();
  for (const { before: waiting, move } of steps) {
    const before = waiting.turn.seat === null ? drawToken(waiting, move.seat) : waiting;
    const view = seatView(before, move.seat);
    const choice = choiceIn(view);
    const reasons = reasonsFor(view, choice);
    expect([1, 2, 3]).toContain(reasons.length);
    expect(reasons.filter((reason) => !truthOf(reason, before, choice))).toEqual([]);
    const cast = { map: view.map, names: [] };
    const hinted = hintReasons(view, choice);
    const phrases = [
      orderPhrase(view, choice.order, choice.heading),
      ...hinted.map((it) => wordDifference(cast, it, true)),
    ];
    // Only what can still happen is given as a reason.
    const isLast = step(before, choice.order).game.over;
    expect(hinted.filter(({ code }) => isLast && OF_LATER_TURNS.includes(code))).toEqual([]);
    const words = ["en", "de"].flatMap((language) => phrases.map((phrase) => asPlain(phrase, language)));
    expect(words.filter((line) => line.length > 130 || /undefined|NaN|[{}]/.test(line))).toEqual([]);
    for (const { code } of reasons) codes.add(code);
  }
  expect(codes.size).toBeGreaterThanOrEqual(variety);
});

test("a move and its reasons read as short sentences", () => {
  const deck = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((id) => card(id, id <= 3 ? ["grey"] : ["black"]));
  const start = smallGame({ cities: { A1: "grey", C1: "black", E1: "purple" }, deck });
  const view = seatView({ ...track(start, 0, "A1 B1 C1"), turn: start.turn }, 0);
  const read = (choice, language) =>
    [
      orderPhrase(view, choice.order),
      ...hintReasons(view, choice).map((it) => wordDifference({ map: view.map, names: [] }, it, true)),
    ].map((phrase) => asPlain(phrase, language));
  expect(read({ order: { seat: 0, do: "factory", city: "A1" } }, "en")).toEqual([
    "Build a factory in Town A1",
    "The hand then needs no grey from the bank, not 3",
    "Adds a factory for grey in Town A1: 2 points when emptied",
  ]);
  expect(read({ order: { seat: 0, do: "track", steps: [lay("C1 D1 E1")] } }, "de")).toEqual([
    "Baue Gleise nach Town E1",
    "Holt 4 Punkte mehr aus lila Städten",
  ]);
});
