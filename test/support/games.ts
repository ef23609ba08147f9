import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import choose from "../../src/ai/choose.ts";
import { playGame } from "../../src/ai/simulation.ts";
import { apply } from "../../src/engine/apply.ts";
import { seededDice, shuffle } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/lists.ts";
import { replay } from "../../src/engine/record.ts";
import { makeRules } from "../../src/engine/rules.ts";
import { rollCityTiles, startGame } from "../../src/engine/setup.ts";
import { openBox } from "../../src/formats/box.ts";

export const box = openBox();
export const mapOf = (id) => box.maps.find((map) => map.id === id);
export const germany = mapOf("germany");

export const casePath = (name) => fileURLToPath(new URL(`../fixtures/cases/${name}.json`, import.meta.url));
export const caseRecord = (name) => JSON.parse(readFileSync(casePath(name), "utf8"));

/** A small game. `cities` gives each city's colour; a city is named after its hex. */
export function smallGame({ terrain = [".......", ".......", "......."], cities, seats = 2, deck, ...rest }) {
  return startGame({
    rules: makeRules(seats.length ?? seats),
    map: {
      format: 1,
      id: "small",
      name: "Small",
      terrain,
      cities: Object.fromEntries(Object.keys(cities).map((hex) => [hex, `Town ${hex}`])),
    },
    seats: Array.isArray(seats) ? seats : range(seats).map((n) => ({ name: `Seat ${n}` })),
    tiles: cities,
    spare: [],
    deck: deck ?? range(30).map((n) => card(n + 1, ["black"])),
    ...rest,
  });
}

export const card = (id, goods, more = {}) => ({ id, goods, money: 0, points: 1, ...more });

/** `lay("A1 B1 C1")` is track on B1 from A1 to C1. */
export function lay(hexes) {
  const [from, hex, to] = hexes.split(" ");
  return { lay: hex, from, to };
}

/** Makes a move for any seat, as the first action of its turn. */
export function force(game, seat, move) {
  const outcome = apply({ ...game, turn: { ...game.turn, seat, actionsLeft: 2 } }, { seat, ...move });
  expect(outcome.refusal).toBeUndefined();
  return outcome.game;
}

export const track = (game, seat, ...steps) => force(game, seat, { do: "track", steps: steps.map(lay) });
export const factory = (game, seat, city) => force(game, seat, { do: "factory", city });
export const withMoney = (game, seat, money) => ({
  ...game,
  companies: game.companies.with(seat, { ...game.companies[seat], money }),
});

/** A whole game between opponents, with the state before each move. */
export function playedGame({ players, seed = 1, map = germany, mode = "standard", difficulty = 5, rules = {} }) {
  const dice = seededDice(seed);
  const seats = players.map((name) => (name === "automa" ? { name, automa: { difficulty } } : { name }));
  const setup = {
    rules: makeRules(seats.length, { mode, ...rules }),
    map,
    seats,
    ...rollCityTiles(map, dice),
    deck: shuffle(box.deck, dice),
  };
  const { record } = playGame(setup, dice, (view, roll) => {
    return choose({ player: players[view.seat], view, contracts: box.deck, seed: roll }).order;
  });
  return { record, ...replay(record) };
}

/** The same game with every card that `seat` cannot see dealt afresh. */
export function redealt(game, seat, seed) {
  const hidden = [...game.deck, ...game.setAside, ...game.hands.filter((_, n) => n !== seat).flat()];
  const cards = shuffle(hidden, seededDice(seed));
  return {
    ...game,
    hands: game.hands.map((hand, n) => (n === seat ? hand : cards.splice(0, hand.length))),
    setAside: cards.splice(0, game.setAside.length),
    deck: cards,
  };
}
