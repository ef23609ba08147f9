import { describe, expect, test } from "vitest";
import { carryOut, finalPoints } from "../../src/ai/playout.ts";
import { cardOf, copyOf, sketchOf } from "../../src/ai/sketch.ts";
import { WEIGHTS } from "../../src/ai/weights.ts";
import { placeAll } from "../../src/engine/actions/track.ts";
import { apply } from "../../src/engine/apply.ts";
import { boardOf } from "../../src/engine/board.ts";
import { chunk, range } from "../../src/engine/lists.ts";
import { scoresOf } from "../../src/engine/score.ts";
import { seatView } from "../../src/engine/view.ts";
import { cheapestDeliveries } from "../../src/planning/deliveries.ts";
import { mapOf, playedGame, withMoney } from "../support/games.ts";

// `hard` plays out games by a quick copy of the rules. Each move here is made in both, and the results must agree.
// The copy differs in these ways, which are left out:
// - It has no hexes or trains. It pays for a whole link with the first tile, and guesses at crossings.
// - With the deck empty it takes a hand's first card, and of equally full hands the lowest seat's.
// - It plays solo as a game of five, and the Automa as a person. It does not count a head start.

const GAMES = [
  [2, "ireland", 1],
  [3, "alps", 2],
  [4, "britain", 3],
  [5, "germany", 4],
  [5, "japan", 5],
].map(([seats, map, seed]) => ({
  seats,
  map,
  ...playedGame({ players: range(seats).map(() => "normal"), map: mapOf(map), seed }),
}));

/** A sketch that knows every card. */
function sketchAll(game) {
  const sketch = sketchOf(seatView(game, game.turn.seat ?? 0));
  for (const firm of sketch.firms) firm.hand = game.hands[firm.seat].map(cardOf);
  return Object.assign(sketch, { deck: game.deck.map(cardOf).toReversed(), over: game.over });
}

const ids = (cards) => cards.map((card) => (card.contract ?? card).id);

function sketchFacts({ firms, towns, deck, round, seat, actionsLeft, bonus, over }) {
  return {
    turn: over ? { round } : { round, seat, actionsLeft, bonus },
    money: firms.map(({ money }) => money),
    fulfilled: firms.map(({ fulfilled }) => fulfilled),
    hands: firms.map(({ hand }) => ids(hand)),
    deck: ids(deck).toReversed(),
    factoriesLeft: firms.map(({ factoriesLeft }) => factoriesLeft),
    factories: Object.fromEntries(towns.filter((it) => it.owner >= 0).map((it) => [it.hex, [it.owner, it.goods]])),
  };
}

function gameFacts({ companies, hands, deck, factories, turn: { round, seat, actionsLeft, bonus }, over }) {
  return {
    turn: over ? { round } : { round, seat, actionsLeft, bonus },
    money: companies.map(({ money }) => money),
    fulfilled: companies.map(({ fulfilled }) => fulfilled.length),
    hands: hands.map(ids),
    deck: ids(deck),
    factoriesLeft: companies.map((_, n) => 15 - factories.filter((it) => it.seat === n).length),
    factories: Object.fromEntries(factories.map((it) => [it.city, [it.seat, it.goods]])),
  };
}

function expectSamePoints(sketch, game) {
  const points = scoresOf(game).map(({ total }, seat) => total + game.companies[seat].fulfilled.length / 100);
  expect(finalPoints(sketch)).toEqual(points.map((it) => expect.closeTo(it, 6)));
}

function carried(sketch, plan) {
  const after = copyOf(sketch);
  carryOut(after, plan, WEIGHTS);
  return after;
}

function applied(game, move) {
  const outcome = apply(game, { seat: game.turn.seat, ...move });
  expect(outcome.refusal).toBeUndefined();
  return outcome;
}

/** The factories and routes that the sketch used, as the engine names them. */
function deliveriesOf(before, after, { goods }) {
  const { hops, firstHop } = after.firms[before.seat];
  const taken = before.towns.flatMap((town, n) => range(town.goods - after.towns[n].goods).map(() => town));
  return goods.map((good) => {
    const index = taken.findIndex(({ colour }) => cardOf({ goods: [good] }).needs[colour] === 1);
    if (index < 0) return { from: "bank" };
    const [town] = taken.splice(index, 1);
    const via = [];
    for (let place = town.place; hops[place] !== 0; ) {
      const line = firstHop[place];
      via.push(after.lines.indexOf(line));
      place = line.from === place ? line.to : line.from;
    }
    return { from: town.hex, via };
  });
}

/** Equally cheap ways may pay different rivals, so the engine is given the sketch's way. */
function fulfilInBoth(game, sketch, card) {
  const { contract } = card;
  const after = carried(sketch, { do: "fulfil", card });
  const goods = deliveriesOf(sketch, after, contract);
  return { after, ...applied(game, { do: "fulfil", contract: contract.id, goods }) };
}

/** With the deck empty, the engine is given the sketch's cards. Nothing is returned where a tie picks the hand. */
function drawInBoth(game, sketch) {
  const { seat } = sketch;
  const after = carried(sketch, { do: "draw" });
  const [most, next = -2] = game.hands
    .flatMap((hand, n) => (n === seat ? [] : [hand.length]))
    .toSorted((a, b) => b - a);
  if (game.deck.length < 2 && most - next < 2 - game.deck.length) return undefined;
  return { after, ...applied(game, { do: "draw", cards: ids(after.firms[seat].hand.slice(game.hands[seat].length)) }) };
}

function inBoth(game, sketch, move) {
  if (move.do === "draw") return drawInBoth(game, sketch);
  if (move.do === "fulfil") {
    const card = sketch.firms[move.seat].hand.find(({ contract }) => contract.id === move.contract);
    return fulfilInBoth(game, sketch, card);
  }
  const town = sketch.towns.findIndex(({ hex }) => hex === move.city);
  return { after: carried(sketch, { do: move.do, town, extra: move.extra ?? 0 }), ...applied(game, move) };
}

describe.each(GAMES)("$seats players on $map", ({ record, steps, game: end }) => {
  const positions = steps.map(({ before }, n) => ({ game: before, sketch: sketchAll(before), move: record.moves[n] }));

  test("the moves played, and money, a draw or a skip in their place, leave the same game", () => {
    for (const { game, sketch, move } of positions) {
      const others = game.turn.bonus ? [{ do: "skip" }] : [{ do: "money" }, { do: "draw" }];
      const results = [move, ...others].filter((it) => it.do !== "track").map((it) => inBoth(game, sketch, it));
      for (const result of results.filter(Boolean)) {
        expect(sketchFacts(result.after)).toEqual(gameFacts(result.game));
        expectSamePoints(result.after, result.game);
      }
    }
  });

  test("every card in hand costs the least it can, and pays the same people", () => {
    const bills = [];
    for (const position of positions) {
      const { seat, bonus } = position.game.turn;
      if (bonus || !position.game.links.some((link) => link.seat === seat)) continue;
      const game = withMoney(position.game, seat, 50);
      const sketch = copyOf(position.sketch);
      sketch.firms[seat].money = 50;
      for (const card of sketch.firms[seat].hand) {
        const result = fulfilInBoth(game, sketch, card);
        expect(sketchFacts(result.after)).toEqual(gameFacts(result.game));
        expect(result.event.bill.total).toBe(cheapestDeliveries(game, seat, card.contract).bill.total);
        bills.push(result.event.bill);
      }
    }
    expect([bills.some(({ bank }) => bank > 0), bills.some(({ bank, total }) => total > bank)]).toEqual([true, true]);
  });

  test("a link of whole actions takes as many, costs the same and joins the same places", () => {
    let built = 0;
    for (const { game, sketch } of positions) {
      const { seat } = sketch;
      const { roads, money } = sketch.firms[seat];
      const road = roads.find(({ placements, price }) => placements % 2 === 0 && price <= money);
      if (!road) continue;
      let [position, after] = [game, sketch];
      for (const [n, action] of chunk(road.route.steps, 2).entries()) {
        position = placeAll(position, seat, action).position;
        after = carried({ ...after, seat }, { do: "track", road: n === 0 ? road : after.firms[seat].roads[0] });
        expect(after.lines).toHaveLength(position.links.length);
      }
      const { from, to } = position.links.at(-1);
      const placeOf = (hex) => boardOf(game.map).at.get(hex).place.index;
      expect(after.lines.at(-1)).toEqual({ seat, from: placeOf(from), to: placeOf(to) });
      expect(after.firms[seat].money).toBe(position.companies[seat].money);
      expectSamePoints(after, position);
      built++;
    }
    expect(built).toBeGreaterThan(20);
  });

  test("a deadline ends both after the same round, and the final points agree", () => {
    for (const { game, sketch } of positions.filter((it) => !it.game.turn.bonus).slice(0, 30)) {
      const result = inBoth({ ...game, cutOff: 2 }, sketchAll({ ...game, cutOff: 2 }), { do: "money" });
      if (sketch.round > 2) break;
      expect(sketchFacts(result.after)).toEqual(gameFacts(result.game));
    }
    expect(end.over).toBe(true);
    expectSamePoints(sketchAll(end), end);
  });
});

test("a purple city in all five networks scores for nobody", () => {
  const { game } = GAMES.at(-1);
  const city = Object.keys(game.tiles).find((hex) => game.tiles[hex] === "purple");
  const links = range(5).map((seat) => ({ ...game.links[0], seat, to: city }));
  const crowded = { ...game, links, spare: ["purple", "purple"] };
  expect(sketchAll(crowded).holders).toContain(5);
  expectSamePoints(sketchAll(crowded), crowded);
});
