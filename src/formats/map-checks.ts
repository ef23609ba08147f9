import { type Board, boardOf, type Cell, isLand } from "../engine/board.ts";
import { hexAt } from "../engine/hex.ts";
import { count, groupBy, maxBy, range, sum } from "../engine/lists.ts";
import { contractsToEnd, FEWEST_SEATS, MOST_SEATS, TILE_MIX } from "../engine/numbers.ts";
import { COLOURS, type Contract, type GameMap, TERRAINS } from "../engine/vocabulary.ts";
import { fold } from "../text/matching.ts";
import { hexName } from "../text/names.ts";
import { allOf, type Phrase, say } from "../text/phrase.ts";
import { shorten } from "../text/wording.ts";

const LONGEST_CITY_NAME = 24;
const LONGEST_MAP_NAME = 40;

/** What any map must get right, even a tiny one inside a record. */
export function shapeProblems(map: GameMap): Phrase[] {
  const board = boardOf(map);
  const widths = map.terrain.map((row) => row.length);
  const expected = maxBy(widths, (width) => count(widths, (other) => other === width)) ?? 0;
  const problems = widths.flatMap((length, row) =>
    length === expected ? [] : [say("map.ragged", { row: row + 1, length, expected })],
  );
  for (const [row, marks] of map.terrain.entries()) {
    for (const [column, mark] of marks.split("").entries()) {
      if (!(mark in TERRAINS)) problems.push(say("map.bad-mark", { hex: hexAt({ column, row }), mark }));
    }
  }
  for (const [hex, city] of Object.entries(map.cities)) {
    const cell = board.at.get(hex);
    if (cell && isLand(cell)) continue;
    const facts = { city: shorten(city, LONGEST_CITY_NAME), hex, ground: cell?.terrain ?? "off" };
    problems.push({ key: "map.city-off-land", facts });
  }
  for (const hex of map.rivers?.flatMap(({ course }) => course) ?? []) {
    if (!board.at.has(hex)) problems.push(say("map.river-off-map", { hex }));
  }
  return [...problems, ...deckProblems(map.deck ?? [])];
}

export function deckProblems(deck: readonly Contract[]): Phrase[] {
  return [...groupBy(deck, ({ id }) => id)].flatMap(([id, cards]) =>
    cards.length > 1 ? [say("deck.id-twice", { id })] : [],
  );
}

/** What a map must also get right before a new game is started on it. */
export function playProblems(map: GameMap): Phrase[] {
  const problems = [...nameProblems(map), ...reachProblems(map)];
  const cities = Object.keys(map.cities).length;
  const tiles = sum(COLOURS, (colour) => (map.tiles ?? TILE_MIX)[colour]);
  if (cities > tiles) problems.push(say("map.too-many-cities", { cities, tiles }));
  if (map.players && map.players[0] > map.players[1]) problems.push(say("map.players-order"));
  if (map.deck) {
    const most = Math.max(FEWEST_SEATS, map.players?.[1] ?? MOST_SEATS);
    const seats = maxBy(range(most + 1).slice(FEWEST_SEATS), cardsNeeded) ?? most;
    const tooSmall = deckSizeProblem(map.deck, seats);
    if (tooSmall) problems.push(tooSmall);
  }
  return problems;
}

export function deckSizeProblem(deck: readonly Contract[], seats: number): Phrase | undefined {
  const needed = cardsNeeded(seats);
  return deck.length < needed ? say("map.deck-too-small", { cards: deck.length, seats, needed }) : undefined;
}

/** With fewer, every seat could stop one contract short of ending the game. */
function cardsNeeded(seats: number): number {
  return seats * (contractsToEnd(seats) - 1) + 1;
}

function nameProblems(map: GameMap): Phrase[] {
  const tooLong = (name: string, limit: number): Phrase[] =>
    name.length > limit ? [say("map.name-too-long", { name: shorten(name, limit), limit })] : [];
  const byName = groupBy(Object.keys(map.cities), (hex) => fold(hexName(map, hex)));
  return [
    ...tooLong(map.name, LONGEST_MAP_NAME),
    ...Object.values(map.cities).flatMap((name) => tooLong(name, LONGEST_CITY_NAME)),
    ...[...byName.values()].flatMap(([first, ...others]) =>
      first && others.length > 0
        ? [say("map.name-twice", { city: hexName(map, first), hexes: allOf([first, ...others]) })]
        : [],
    ),
  ];
}

function reachProblems(map: GameMap): Phrase[] {
  const board = boardOf(map);
  if (board.places.length < 2) return [say("map.too-few-places")];
  const cities = board.cities.filter(isLand);
  const mainland = maxBy(landMasses(board), (mass) => count(cities, (city) => mass.has(city)));
  return cities
    .filter((city) => !mainland?.has(city))
    .map(({ hex }) => say("map.unreachable", { city: hexName(map, hex), hex }));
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
