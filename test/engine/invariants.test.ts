import fc from "fast-check";
import { expect, test } from "vitest";
import { apply } from "../../src/engine/apply.ts";
import { range, sum } from "../../src/engine/lists.ts";
import { publicView, seatView } from "../../src/engine/view.ts";
import { wordRefusal } from "../../src/text/refusals.ts";
import { asPlain } from "../../src/text/wording.ts";
import { box, playedGame, redealt } from "../support/games.ts";

const person = fc.constantFrom("random", "random", "normal");
const games = fc.record({
  seed: fc.nat(),
  map: fc.constantFrom(...box.maps),
  table: fc.oneof(
    fc.record({ players: fc.array(person, { minLength: 2, maxLength: 5 }) }),
    fc.record({ players: fc.array(person, { minLength: 1, maxLength: 3 }).map((rest) => [...rest, "automa"]) }),
    fc.record({ players: fc.array(person, { minLength: 5, maxLength: 5 }), mode: fc.constant("solo") }),
  ),
});

function everyMove(numRuns, check) {
  const property = fc.property(games, ({ seed, map, table }) => {
    const { steps, game } = playedGame({ seed, map, ...table });
    expect(game.over).toBe(true);
    for (const [n, step] of steps.entries()) check({ ...step, after: steps[n + 1]?.before ?? game, steps, n });
  });
  fc.assert(property, { numRuns });
}

const cash = (game) => sum(game.companies, ({ money }) => money);
const stock = (game) => sum(game.factories, ({ goods }) => goods);

function fromBank(event) {
  if (event.did === "fulfil") return event.contract.money - event.bill.bank;
  return (event.amount ?? 0) + (event.paid ?? 0) - (event.price ?? 0);
}

function newGoods(event) {
  if (event.did === "fulfil") return 0 - event.deliveries.filter(({ from }) => from !== "bank").length;
  return event.did === "factory" ? event.goods : 0;
}

test("money, goods and cards are accounted for after every move", () => {
  everyMove(20, ({ before, after, event }) => {
    expect(cash(after) - cash(before)).toBe(fromBank(event));
    expect(stock(after) - stock(before)).toBe(newGoods(event));
    expect(
      Math.min(...after.companies.map(({ money }) => money), ...after.factories.map(({ goods }) => goods)),
    ).toBeGreaterThanOrEqual(0);
    const turnedUp = after.automa?.card ? [after.automa.card.contract] : [];
    const cards = [after.deck, after.setAside, turnedUp, ...after.hands, ...after.companies.map((it) => it.fulfilled)];
    const ids = cards.flat().map(({ id }) => id);
    expect(ids.toSorted((a, b) => a - b).join()).toBe(range(49).slice(1).join());
  });
});

test("no two tracks share an edge, no hex holds three, and finished links never change", () => {
  everyMove(15, ({ before, after }) => {
    const lines = [...after.links.map(({ tiles }) => tiles), ...after.companies.map(({ unfinished }) => unfinished)];
    const edges = lines.flatMap((tiles) =>
      tiles.flatMap(({ hex, from, to }, n) =>
        n === 0
          ? [
              [from, hex],
              [hex, to],
            ]
          : [[hex, to]],
      ),
    );
    expect(new Set(edges.map((edge) => edge.toSorted((a, b) => a.localeCompare(b)).join())).size).toBe(edges.length);
    const hexes = lines.flat().map(({ hex }) => hex);
    expect(hexes.find((hex) => hexes.filter((other) => other === hex).length > 2)).toBeUndefined();
    expect(before.links.every((link, n) => after.links[n] === link)).toBe(true);
  });
});

function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) freeze(part);
  return Object.freeze(value);
}

test("a move made at the wrong time never changes the state, and each refusal can be worded", () => {
  const codes = new Set();
  everyMove(8, ({ before, move, steps, n }) => {
    const stray = { ...steps[(n * 7 + 3) % steps.length].move, seat: move.seat };
    const outcome = apply(freeze(before), freeze(stray));
    if (outcome.ok) return;
    codes.add(outcome.refusal.code);
    expect(asPlain(wordRefusal(outcome.refusal, { map: before.map, names: [] }), "de")).not.toMatch(/[{}]|undefined/);
  });
  expect(codes.size).toBeGreaterThan(10);
});

test("a view is the same however the hidden cards lie", () => {
  everyMove(4, ({ after, move, n }) => {
    const { map: _own, ...own } = seatView(after, move.seat);
    const { map: _other, ...other } = seatView(redealt(after, move.seat, n), move.seat);
    expect(JSON.stringify(other)).toBe(JSON.stringify(own));
    expect(JSON.stringify(publicView(redealt(after, -1, n)))).toBe(JSON.stringify(publicView(after)));
  });
});
