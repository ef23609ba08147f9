import { type Board, boardOf, type Cell, isLand } from "../engine/board.ts";
import { hexAt, isHex } from "../engine/hex.ts";
import { count, groupBy, maxBy, must, range, sum } from "../engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS, TILE_MIX } from "../engine/numbers.ts";
import { isSolo, makeRules, type Rules } from "../engine/rules.ts";
import { COLOURS, type Contract, type GameMap, TERRAINS } from "../engine/vocabulary.ts";
import { fold, shorten } from "../util/strings.ts";
import type { DeckTooSmall, Problem } from "./problems.ts";

export const LONGEST_CITY_NAME = 24;
export const LONGEST_MAP_NAME = 40;

/** Every mistake that keeps a map from being added. */
export function mapProblems(map: GameMap): Problem[] {
  return [...shapeProblems(map), ...playProblems(map), ...typingProblems(map)];
}

/** What any map must get right, even a tiny one inside a record. */
export function shapeProblems(map: GameMap): Problem[] {
  const board = boardOf(map);
  const widths = map.terrain.map((row) => row.length);
  const expected = maxBy(widths, (width) => count(widths, (other) => other === width)) ?? 0;
  const problems = widths.flatMap((length, row): Problem[] =>
    length === expected ? [] : [{ code: "map.ragged", row: row + 1, length, expected }],
  );
  for (const [row, marks] of map.terrain.entries()) {
    for (const [column, mark] of marks.split("").entries()) {
      if (!(mark in TERRAINS)) problems.push({ code: "map.bad-mark", hex: hexAt({ column, row }), mark });
    }
  }
  for (const [hex, city] of Object.entries(map.cities)) {
    const cell = board.at.get(hex);
    if (cell && isLand(cell)) continue;
    problems.push({
      code: "map.city-off-land",
      city: shorten(city, LONGEST_CITY_NAME),
      hex,
      ground: cell?.terrain ?? "off",
    });
  }
  for (const hex of map.rivers?.flatMap(({ course }) => course) ?? []) {
    if (!board.at.has(hex)) problems.push({ code: "map.river-off-map", hex });
  }
  return [...problems, ...deckProblems(map.deck ?? [])];
}

export function deckProblems(deck: readonly Contract[]): Problem[] {
  return [...groupBy(deck, ({ id }) => id)].flatMap(([id, cards]) =>
    cards.length > 1 ? [{ code: "deck.id-twice", id }] : [],
  );
}

/** What a map must also get right before a new game is started on it. */
export function playProblems(map: GameMap): Problem[] {
  const problems = [...nameProblems(map), ...reachProblems(map)];
  const cities = Object.keys(map.cities).length;
  const tiles = sum(COLOURS, (colour) => (map.tiles ?? TILE_MIX)[colour]);
  if (cities > tiles) problems.push({ code: "map.too-many-cities", cities, tiles });
  if (map.players && map.players[0] > map.players[1]) problems.push({ code: "map.players-order" });
  const tooSmall = map.deck && fullTableProblem(map.deck, map.players?.[1]);
  if (tooSmall) problems.push(tooSmall);
  return problems;
}

/** What a new map must get right so that each name, when typed, means one city. */
function typingProblems({ cities, aliases = {} }: GameMap): Problem[] {
  const problems: Problem[] = [];
  const owners = new Map(Object.entries(cities).map(([hex, name]) => [fold(name), hex]));
  for (const [hex, names] of Object.entries(aliases)) {
    if (!cities[hex]) {
      problems.push({ code: "map.alias-astray", hex });
      continue;
    }
    for (const name of names) {
      const owner = owners.get(fold(name)) ?? hex;
      owners.set(fold(name), owner);
      if (owner !== hex) problems.push({ code: "map.name-twice", city: name, hexes: [owner, hex] });
    }
  }
  for (const [hex, city] of Object.entries(cities)) {
    for (const name of [city, ...(aliases[hex] ?? [])]) {
      if (isHex(fold(name).toUpperCase())) problems.push({ code: "map.name-like-hex", name, hex });
    }
  }
  return problems;
}

/** Whether a deck is too small for any table of up to `most` players. */
export function fullTableProblem(deck: readonly Contract[], most = MOST_SEATS): DeckTooSmall | undefined {
  const tables = range(Math.max(FEWEST_SEATS, most) + 1)
    .slice(FEWEST_SEATS)
    .map((seats) => makeRules(seats));
  return deckSizeProblem(deck, must(maxBy(tables, cardsNeeded)));
}

export function deckSizeProblem(deck: readonly Contract[], rules: Rules): DeckTooSmall | undefined {
  const needed = cardsNeeded(rules);
  return deck.length < needed
    ? { code: "map.deck-too-small", cards: deck.length, seats: rules.seats, needed }
    : undefined;
}

/** With fewer, every seat could stop one contract short of ending the game. Solo only has to cover the deal. */
function cardsNeeded(rules: Rules): number {
  const toEnd = isSolo({ rules }) ? 0 : rules.seats * (rules.contractsToEnd - 1) + 1;
  return Math.max(toEnd, rules.seats * rules.startingHand);
}

function nameProblems(map: GameMap): Problem[] {
  const tooLong = (name: string, limit: number): Problem[] =>
    name.length > limit ? [{ code: "map.name-too-long", name: shorten(name, limit), limit }] : [];
  const byName = groupBy(Object.keys(map.cities), (hex) => fold(must(map.cities[hex])));
  return [
    ...tooLong(map.name, LONGEST_MAP_NAME),
    ...Object.values(map.cities).flatMap((name) => tooLong(name, LONGEST_CITY_NAME)),
    ...[...byName.values()].flatMap(([first, ...others]): Problem[] =>
      first && others.length > 0
        ? [{ code: "map.name-twice", city: must(map.cities[first]), hexes: [first, ...others] }]
        : [],
    ),
  ];
}

function reachProblems(map: GameMap): Problem[] {
  const board = boardOf(map);
  if (board.places.length < 2) return [{ code: "map.too-few-places" }];
  const cities = board.cities.filter(isLand);
  const mainland = maxBy(landMasses(board), (mass) => count(cities, (city) => mass.has(city)));
  return cities
    .filter((city) => !mainland?.has(city))
    .map(({ hex }) => ({ code: "map.unreachable", city: must(map.cities[hex]), hex }));
}

function landMasses(board: Board): Set<Cell>[] {
  const masses: Set<Cell>[] = [];
  for (const city of board.cities.filter(isLand)) {
    if (masses.some((mass) => mass.has(city))) continue;
    const mass = new Set([city]);
    for (const cell of mass) for (const next of cell.neighbours) if (next && isLand(next)) mass.add(next);
    masses.push(mass);
  }
  return masses;
}
