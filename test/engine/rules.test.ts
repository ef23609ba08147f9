import { describe, expect, test } from "vitest";
import { apply } from "../../src/engine/apply.ts";
import { boardOf, cellAt } from "../../src/engine/board.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/lists.ts";
import { rollChance } from "../../src/engine/order.ts";
import { placesOf, scoresOf, winnersOf } from "../../src/engine/score.ts";
import { card, factory, force, lay, smallGame, track, withMoney } from "../support/games.ts";

const cities = { A1: "black", C1: "grey", E1: "purple", A3: "white", G3: "orange" };
const start = smallGame({ cities });
const linked = track(start, 0, "A1 B1 C1");
const open = track(start, 0, "C1 C2 D3");

const codeOf = (game, move, seat = 0) =>
  apply({ ...game, turn: { ...game.turn, seat, actionsLeft: 2 } }, { seat, ...move }).refusal?.code;
const steps = (...list) => ({ do: "track", steps: list.map((step) => (typeof step === "string" ? lay(step) : step)) });

test.each([
  ["C3", "B2 C2 B3 D3 B4 C4"],
  ["C4", "C3 D3 B4 D4 C5 D5"],
])("%s touches %s", (hex, neighbours) => {
  const board = boardOf(smallGame({ cities, terrain: range(5).map(() => ".......") }).map);
  expect(new Set(cellAt(board, hex).neighbours.map((cell) => cell.hex))).toEqual(new Set(neighbours.split(" ")));
});

describe("refusals", () => {
  const manyLinks = { ...linked, links: range(21).map(() => linked.links[0]) };
  const manyFactories = {
    ...linked,
    factories: range(15).map((n) => ({ seat: 0, city: `Z${n}`, good: "grey", goods: 1 })),
  };

  test.each([
    ["placement-count", start, steps()],
    ["placement-count", start, steps("A1 B1 C1", "C1 D1 E1", "E1 F1 G1")],
    ["start-at-city", start, steps("B2 C2 D2")],
    ["not-neighbours", start, steps("A1 C2 D2")],
    ["not-neighbours", start, steps("A1 B1 D1")],
    ["same-edge", start, steps("A1 B1 A1")],
    ["dead-end", start, steps("A1 B1 Z9")],
    ["cannot-build", smallGame({ cities: { A1: "black", A2: "grey" } }), steps("A1 A2 A3")],
    [
      "broken-route",
      factory(track(linked, 1, "A3 A2 A1"), 1, "A1"),
      { do: "fulfil", contract: 1, goods: [{ from: "A1", via: [7] }] },
    ],
    ["no-trains", manyLinks, steps("C1 D1 E1")],
    ["no-unfinished-link", linked, steps({ lift: "B1" })],
    ["not-last-tile", open, steps({ swap: "D3", to: "D2" })],
    ["same-edge", open, steps({ swap: "C2", to: "C1" })],
    ["not-a-city", linked, { do: "factory", city: "B1" }],
    ["no-factories", manyFactories, { do: "factory", city: "A1" }],
    ["extra-goods", linked, { do: "factory", city: "A1", extra: 1 }],
    ["delivery-count", linked, { do: "fulfil", contract: 1, goods: [] }],
    ["no-such-good", factory(linked, 0, "C1"), { do: "fulfil", contract: 1, goods: [{ from: "C1" }] }],
    ["route-too-long", factory(linked, 0, "A1"), { do: "fulfil", contract: 1, goods: [{ from: "A1", via: [0] }] }],
    ["goods-too-dear", withMoney(linked, 0, 4), { do: "fulfil", contract: 1, goods: [{ from: "bank" }] }],
    ["automa-only", start, { do: "turn-up", card: 11 }],
    ["game-over", { ...start, over: true }, { do: "money" }],
  ])("%s", (code, game, move) => {
    expect(codeOf(game, move)).toBe(code);
  });

  test("a hex holds at most two tracks", () => {
    const apart = smallGame({ cities: { B2: "black", D2: "grey" } });
    const tile = (from, to) => ({ seat: 1, from, to, tiles: [{ hex: "C2", from, to }] });
    expect(codeOf({ ...apart, links: [tile("C1", "D3"), tile("D1", "C3")] }, steps("B2 C2 D2"))).toBe("hex-full");
  });
});

test("a refused second placement takes the first one back too", () => {
  expect(apply(start, { seat: 0, ...steps("A1 B1 C1", "A3 B3 C3") })).toEqual({
    ok: false,
    refusal: { code: "start-on-network", city: "A3" },
  });
});

test("the second placement may start from the place that the first reached", () => {
  expect(track(start, 0, "A1 B1 C1", "C1 D1 E1").links.map(({ to }) => to)).toEqual(["C1", "E1"]);
});

test("lifting refunds nothing", () => {
  const hilly = track(smallGame({ cities, terrain: [".......", "..h....", "......."] }), 0, "C1 C2 D3");
  expect(force(hilly, 0, steps({ lift: "C2" })).companies[0]).toMatchObject({ money: 3, unfinished: [] });
});

test("with one card left to be had a draw takes one, and with none it is refused", () => {
  const bare = { ...start, deck: [], hands: [[], [card(9, ["grey"])]] };
  const drawn = apply(bare, rollChance(bare, { seat: 0, do: "draw" }, seededDice(1)));
  expect(drawn.event).toEqual({ did: "draw", seat: 0, cards: 1, takenFrom: [1] });
  expect(codeOf(drawn.game, { do: "draw", cards: [] })).toBe("nothing-to-draw");
});

describe("the end", () => {
  const done = (...points) => ({
    money: 0,
    unfinished: [],
    fulfilled: points.map((n) => card(n, ["grey"], { points: n })),
  });

  test("a tie goes to the most contracts, and is otherwise shared", () => {
    const game = { ...start, over: true, companies: [done(4), done(2, 2), done(1, 3), done(1)] };
    expect(placesOf(game)).toEqual([3, 1, 1, 4]);
    expect(winnersOf(game)).toEqual([1, 2]);
  });

  test("spare tiles raise the worth of emptied and purple cities", () => {
    const game = track(linked, 0, "C1 D1 E1");
    const factories = [
      { seat: 0, city: "A1", good: "black", goods: 0 },
      { seat: 0, city: "C1", good: "grey", goods: 1 },
    ];
    expect(scoresOf({ ...game, factories, spare: ["black", "black", "purple", "grey"] })[0]).toEqual({
      money: 1,
      contracts: 0,
      factories: 4,
      cities: 5,
      total: 10,
    });
  });

  test("a game that ends early plays out that round", () => {
    let game = smallGame({ cities, endedEarly: { round: 1 } });
    const overAfter = [0, 0, 1, 1].map((seat) => {
      game = apply(game, { seat, do: "money" }).game;
      return game.over;
    });
    expect(overAfter).toEqual([false, false, false, true]);
  });
});
