import { boardOf, isLand, type Place } from "../engine/board.ts";
import { stepsBetween } from "../engine/hex.ts";
import { must, range, sum } from "../engine/lists.ts";
import { TILE_MIX } from "../engine/numbers.ts";
import { COLOURS, type Contract, type GameMap, GOODS, type TileMix } from "../engine/vocabulary.ts";
import type { Warning } from "./problems.ts";

/** Our maps leave two to four tiles spare. Each spare tile adds to what a colour scores. */
const SPARE = { fewest: 2, usual: 3, most: 4, warned: 7 };
/** In hexes. Past this a link takes more than two turns. */
const FARTHEST_NEIGHBOUR = 9;
/** Twice what our cards ask for on average. */
const MOST_GOODS_PER_CARD = 5;

/** What is allowed, but makes a map play unlike ours. */
export function mapWarnings(map: GameMap): Warning[] {
  const { places, cities } = boardOf(map);
  const spare = tileCount(map.tiles ?? TILE_MIX) - cities.length;
  const cityOf = ({ cities: [first] }: Place): { city: string; hex: string } => {
    const { hex } = must(first);
    return { city: must(map.cities[hex]), hex };
  };
  const remote = places.length > 1 ? places.filter((place) => stepsToNext(place, places) > FARTHEST_NEIGHBOUR) : [];
  const isScattered = remote.length > places.length / 2;
  return [
    ...(isScattered ? [{ code: "map.scattered" } as const] : []),
    ...deckWarnings(map.deck ?? []),
    ...(places.length > 1 && spare >= SPARE.warned ? [{ code: "map.many-spare", spare } as const] : []),
    ...(isScattered ? [] : remote).map((place): Warning => ({ code: "map.remote", ...cityOf(place) })),
    ...places
      .filter((place) => waysOut(place) === 1)
      .map((it): Warning => ({ code: "map.one-way-out", ...cityOf(it) })),
  ];
}

export function deckWarnings(deck: readonly Contract[]): Warning[] {
  const average = sum(deck, ({ goods }) => goods.length) / deck.length;
  return average > MOST_GOODS_PER_CARD ? [{ code: "deck.heavy", goods: Math.round(average) }] : [];
}

export function tileCount(mix: TileMix): number {
  return sum(COLOURS, (colour) => mix[colour]);
}

/** A mix like the standard one that leaves as many tiles spare as our maps do, or nothing if the standard one does. */
export function tilesFor(cities: number): TileMix | undefined {
  const fits = (mix: TileMix): boolean =>
    tileCount(mix) - cities >= SPARE.fewest && tileCount(mix) - cities <= SPARE.most;
  if (fits(TILE_MIX)) return undefined;
  const total = cities + SPARE.usual;
  const purpleShare = TILE_MIX.purple / tileCount(TILE_MIX);
  const mixes = range(total).flatMap((each) =>
    range(total).map((purple) => ({ black: each + 1, grey: each + 1, white: each + 1, orange: each + 1, purple })),
  );
  const misfit = ({ black, purple }: TileMix): number =>
    Math.abs(purple / (black * GOODS.length + purple) - purpleShare);
  return mixes.filter(fits).toSorted((a, b) => misfit(a) - misfit(b))[0];
}

function stepsToNext(place: Place, places: readonly Place[]): number {
  const others = places.filter((it) => it !== place).flatMap(({ cities }) => cities);
  return Math.min(...place.cities.flatMap((city) => others.map((other) => stepsBetween(city, other))));
}

function waysOut({ cities }: Place): number {
  return new Set(cities.flatMap(({ neighbours }) => neighbours).filter((it) => it && isLand(it) && !it.place)).size;
}
