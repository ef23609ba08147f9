import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deliver } from "../../src/engine/actions/fulfil.ts";
import { replay } from "../../src/engine/record.ts";
import { readRecord } from "../../src/formats/record.ts";
import { cheapestDeliveries, deliveryChoices } from "../../src/planning/deliveries.ts";
import { card, casePath, factory, playedGame, smallGame, track } from "../support/games.ts";

test("the worked example pays $2 to each rival", () => {
  const { before, move, event } = replay(readRecord(readFileSync(casePath("worked-example"))).value).steps.at(-1);
  const plan = cheapestDeliveries(before, move.seat, event.contract);
  expect(plan.bill).toEqual({ total: 4, bank: 0, seats: [2, 2, 0] });
  expect(plan.deliveries[2]).toEqual({ from: "G1", via: [1, 0] });
});

// Seat 0 holds A1 and C1. Seats 1 and 2 each link C1 to E1, where seat 0 has a factory.
let game = smallGame({ cities: { A1: "black", C1: "grey", E1: "black" }, seats: 3 });
game = track(track(track(game, 0, "A1 B1 C1"), 1, "C1 D1 E1"), 2, "C1 C2 D2", "C2 D2 E1");
game = factory(factory(game, 1, "A1"), 0, "E1");

test("at the same price, a seat's own factory comes first", () => {
  expect(cheapestDeliveries(game, 0, card(1, ["black"])).deliveries).toEqual([{ from: "E1", via: [1] }]);
});

test("routes that pay different people are separate choices", () => {
  expect(deliveryChoices(game, 0, card(1, ["black"]), [], 0)).toEqual([
    { from: "E1", via: [1] },
    { from: "E1", via: [2] },
    { from: "A1", via: [] },
  ]);
});

test("the bank supplies only what the map runs out of", () => {
  const low = { ...game, factories: [{ seat: 1, city: "A1", good: "black", goods: 1 }] };
  const plan = cheapestDeliveries(low, 0, card(1, ["black", "black", "white"]));
  expect(plan.deliveries.map(({ from }) => from)).toEqual(["A1", "bank", "bank"]);
  expect(plan.bill).toEqual({ total: 11, bank: 10, seats: [0, 1, 0] });
});

test("in real games every choice is legal, and none is cheaper than the default", () => {
  const fulfilments = playedGame({ players: ["normal", "normal", "normal", "normal", "normal"] }).steps.filter(
    ({ event }) => event.did === "fulfil",
  );
  expect(fulfilments.length).toBeGreaterThan(20);
  for (const {
    before,
    move,
    event: { contract },
  } of fulfilments) {
    const { deliveries, bill } = cheapestDeliveries(before, move.seat, contract);
    for (const choice of deliveryChoices(before, move.seat, contract, deliveries, 0)) {
      expect(deliver(before, move.seat, contract, deliveries.with(0, choice)).bill.total).toBeGreaterThanOrEqual(
        bill.total,
      );
    }
  }
});
