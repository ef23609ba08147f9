import { expect, test } from "vitest";
import { automaOrder } from "../../src/ai/automa.ts";
import { apply } from "../../src/engine/apply.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { rollChance } from "../../src/engine/order.ts";
import { seatView } from "../../src/engine/view.ts";
import { card, lay, smallGame, withMoney } from "../support/games.ts";

const seats = [{ name: "Automa", automa: { difficulty: 7 } }, { name: "Person" }];
const DEAR = ["white", "white", "white", "white"];
const link = (seat, hexes) => ({
  seat,
  from: lay(hexes).from,
  to: lay(hexes).to,
  tiles: [{ ...lay(hexes), hex: lay(hexes).lay }],
});

function scene(options, changes = {}) {
  return { ...smallGame({ seats, ...options }), ...changes };
}

/** Plays the Automa's next action, with `top` on the deck, and gives its moves after turning up. */
function actOn(start, top) {
  let game = top ? { ...start, deck: [top, ...start.deck] } : start;
  const moves = [];
  do {
    const move = rollChance(game, automaOrder(seatView(game, 0)), seededDice(1));
    game = apply(game, move).game;
    if (move.do !== "turn-up") moves.push(move);
  } while (game.automa.card || game.turn.bonus);
  return { game, moves };
}

const trackCard = card(90, DEAR, { symbol: "track" });
const factoryCard = card(91, DEAR, { symbol: "factory" });

test("the deal skips it", () => {
  expect(scene({ cities: {} }).hands.map((hand) => hand.map(({ id }) => id))).toEqual([[], [1, 2, 3, 4, 5]]);
});

test("it starts at the city nearest the coin, makes two placements, moves the coin and buries the card", () => {
  const start = scene({ cities: { A1: "black", C1: "grey", E1: "grey", G1: "grey" }, terrain: ["......."] });
  const { game, moves } = actOn(start, trackCard);
  expect(moves[0].steps).toEqual([lay("A1 B1 C1"), lay("C1 D1 E1")]);
  expect([game.automa.coin, game.deck.at(-1).id]).toEqual([1, 90]);
  expect(actOn({ ...start, automa: game.automa }, trackCard).moves[0].steps[0]).toEqual(lay("G1 F1 E1"));
});

test("it takes the fewest tiles that it can afford, and leaves the coin alone without a tie", () => {
  const start = scene(
    { cities: { A1: "black", D1: "grey", F1: "grey", H1: "grey" }, terrain: ["......m."] },
    { links: [link(0, "D1 E1 F1")] },
  );
  const rich = actOn(start, trackCard);
  expect([rich.moves[0].steps[0], rich.game.automa.coin]).toEqual([lay("F1 G1 H1"), 0]);
  expect(actOn(withMoney(start, 0, 3), trackCard).moves[0].steps).toEqual([lay("D1 C1 B1"), lay("C1 B1 A1")]);
});

test("with no route from its open end it swaps if that opens one, and else lifts", () => {
  const stuck = (terrain) => {
    const start = scene({ cities: { A1: "black", C1: "grey" }, terrain });
    const companies = start.companies.with(0, {
      money: 0,
      fulfilled: [],
      unfinished: [{ hex: "B1", from: "A1", to: "B2" }],
    });
    return { ...start, companies, map: { ...start.map, terrain } };
  };
  expect(actOn(stuck(["...", "~m~"]), trackCard).moves[0].steps).toEqual([{ swap: "B1", to: "C1" }]);
  const far = stuck(["..m.", "~m~~"]);
  const beyondMeans = { ...far, map: { ...far.map, cities: { A1: "A", D1: "D" } }, tiles: { A1: "black", D1: "grey" } };
  expect(actOn(beyondMeans, trackCard).moves[0].steps[0]).toEqual({ lift: "B1" });
});

test("it builds in its own network, in the colour with the fewest goods on the map", () => {
  const start = scene(
    { cities: { A1: "orange", C1: "black", E1: "grey", G1: "black" }, terrain: ["......."] },
    {
      links: [link(1, "A1 B1 C1"), link(0, "C1 D1 E1"), link(1, "E1 F1 G1")],
      factories: [{ seat: 1, city: "G1", good: "black", goods: 2 }],
    },
  );
  expect(actOn(start, factoryCard).moves).toEqual([{ seat: 0, do: "factory", city: "E1" }]);
});

test("it tries the other symbol, then takes money", () => {
  const cities = { A1: "purple", C1: "purple" };
  expect(actOn(scene({ cities }), factoryCard).moves[0].do).toBe("track");
  expect(actOn(scene({ cities }, { links: [link(0, "A1 B1 C1")] }), factoryCard).moves[0].do).toBe("money");
  expect(actOn(scene({ cities }, { deck: [], hands: [[], []] })).moves[0].do).toBe("money");
});

test("it fulfils from its own factory on a tie, and is paid its difficulty for a draw bonus", () => {
  const factories = [
    { seat: 1, city: "A1", good: "black", goods: 2 },
    { seat: 0, city: "E1", good: "black", goods: 2 },
  ];
  const start = scene(
    { cities: { A1: "black", C1: "grey", E1: "black" } },
    { links: [link(0, "A1 B1 C1"), link(1, "C1 D1 E1")], factories },
  );
  const { game, moves } = actOn(start, card(92, ["black"], { bonus: "draw" }));
  expect(moves).toMatchObject([{ do: "fulfil", goods: [{ from: "E1", via: [1] }] }, { do: "skip" }]);
  expect(game.companies.map(({ money }) => money)).toEqual([11, 6]);
});

test("with the deck empty it borrows a card from a hand, and gives it back if unfulfilled", () => {
  const start = scene({ cities: { A1: "black", C1: "grey" } }, { deck: [], hands: [[], [trackCard]] });
  expect(actOn(start).game.hands).toEqual([[], [trackCard]]);
  expect(apply(start, { seat: 0, do: "money" }).refusal.code).toBe("automa-procedure");
});
