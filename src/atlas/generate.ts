// Makes a map of a real place. Nothing in it is random or timed, so the same request gives the same map.
import { isLikeOurs, type Playtest, playtest, type TableReport } from "../ai/playtest.ts";
import { must } from "../engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../engine/numbers.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import type { Box } from "../formats/box.ts";
import { LONGEST_MAP_NAME, playProblems } from "../formats/map-checks.ts";
import { idFor } from "../formats/map-edits.ts";
import { shorten } from "../util/strings.ts";
import { placeCities } from "./cities.ts";
import type { Town } from "./geodata.ts";
import type { Spot } from "./lattice.ts";
import { layOut } from "./layout.ts";
import { findPlace, type Meaning, nameIn, type PlaceLanguage, type RealPlace } from "./places.ts";
import { countryTerritory, regionTerritory, spotOf, type Territory } from "./territory.ts";

export interface MapWish {
  readonly place: string;
  /** Without it, the map is for any number. */
  readonly players?: number | undefined;
  readonly language: PlaceLanguage;
}

export interface Generated {
  readonly map: GameMap;
  readonly playtest: Playtest;
  /** Kilometres from one hex to the next. */
  readonly hexSize: number;
  /** The country was too small, so this is the region around its capital. */
  readonly around: string | null;
  /** Those of a country's five largest cities that lie beyond the map. */
  readonly leftOut: readonly string[];
}

type Obstacle = "place.too-little-land" | "place.too-few-towns" | "place.plays-badly";

export type NoMap =
  | {
      readonly code: "place.ambiguous" | "place.unknown" | "place.state";
      readonly typed: string;
      readonly meanings: readonly Meaning[];
    }
  | { readonly code: Obstacle; readonly place: string };

const CREDITS = "Coasts, borders and rivers from Natural Earth; heights from NOAA; cities from GeoNames (CC BY 4.0).";
/** By the number of players. */
const CITIES = [0, 0, 25, 27, 30, 31];
/** As shares of those that are wanted. */
const FEWEST_CITIES = 0.68;
const FEWEST_IN_REGION = 0.85;
const FEWEST_HEXES_PER_CITY = 3;
/** In kilometres, in the order in which they are tried. */
const REGION_HEXES = [20, 30, 13, 45, 9, 70, 6, 110];
const STRAIT = 3;
/** From the truest to the easiest to play: nearer cities and gentler ground both shorten a game. */
const ADJUSTMENTS = [
  { hexesPerCity: 6.4, harshness: 1 },
  { hexesPerCity: 5.2, harshness: 0.8 },
  { hexesPerCity: 4.4, harshness: 0.55 },
  // Where all towns lie along one river or coast, only smaller hexes give them room.
  { hexesPerCity: 9, harshness: 0.4 },
];
/** At each number of players. */
const GAMES = 7;
const MOST_PLAYTESTS = 7;

/** Whom a map is for, and how many cities that takes. */
interface Table {
  readonly seats: readonly [fewest: number, most: number];
  readonly wanted: number;
}

/** A place with few towns gets a smaller game. */
const TABLES: readonly Table[] = [
  { seats: [FEWEST_SEATS, MOST_SEATS], wanted: 31 },
  { seats: [FEWEST_SEATS, 3], wanted: 21 },
];

interface Plan extends Table {
  readonly territory: Territory;
  readonly cities: ReadonlyMap<Spot, Town>;
  readonly harshness: number;
  readonly hasTowns: boolean;
  readonly isRegion: boolean;
}

export function generateMap({ place: typed, players, language }: MapWish, box: Box): Generated | NoMap {
  const finding = findPlace(typed, language);
  if (!("found" in finding)) return { ...finding, typed };
  const place = finding.found;
  const { town, kind } = place;
  const title = (tongue: PlaceLanguage): string =>
    kind === "country" ? town.country.name[tongue] : nameIn(town, tongue);
  const isTaken = box.maps.some(({ id }) => id === idFor(title("en")));
  const named = (tongue: PlaceLanguage): string =>
    shorten(title(tongue), LONGEST_MAP_NAME - 3) + (isTaken ? " II" : "");
  const tables: readonly Table[] = players ? [{ seats: [players, players], wanted: must(CITIES[players]) }] : TABLES;

  let playtests = 0;
  let code: Obstacle = "place.too-little-land";
  for (const plan of plansFor(place, tables)) {
    const { territory, cities, harshness, isRegion, seats } = plan;
    if (code === "place.too-little-land") code = "place.too-few-towns";
    if (!plan.hasTowns) continue;
    if (playtests++ === MOST_PLAYTESTS) break;
    const layout = layOut(territory, cities, harshness, language);
    const map: GameMap = {
      format: 1,
      id: idFor(named("en")),
      name: named(language),
      players: seats,
      credits: CREDITS,
      ...layout,
    };
    const isBad = (table: TableReport): boolean => !isLikeOurs(table);
    const report = playProblems(map).length === 0 && playtest({ map, deck: box.deck, games: GAMES }, isBad);
    code = "place.plays-badly";
    if (!report || report.tables.some(isBad)) continue;

    const { lattice, land, towns } = territory;
    const beyond = (it: Town): boolean => !lattice.around(spotOf(lattice, it)).some((spot) => land.has(spot));
    return {
      map,
      playtest: report,
      hexSize: Math.round(Math.sqrt(lattice.scale.across * lattice.scale.down)),
      around: isRegion && kind === "country" ? nameIn(town, language) : null,
      leftOut: isRegion ? [] : towns.slice(0, 5).flatMap((it) => (beyond(it) ? [it.name] : [])),
    };
  }
  return { code, place: title(language) };
}

/** Those with land enough, the truest first. A country that makes no map gives way to its capital's region. */
function* plansFor(place: RealPlace, tables: readonly Table[]): Generator<Plan> {
  if (place.kind === "country") for (const table of tables) yield* plansAt(place, table, null);
  for (const table of tables) for (const size of REGION_HEXES) yield* plansAt(place, table, size);
}

/** Without a size of hex, they are of the whole country. */
function* plansAt(place: RealPlace, table: Table, size: number | null): Generator<Plan> {
  const { wanted } = table;
  for (const { hexesPerCity, harshness } of ADJUSTMENTS) {
    const extent = { hexes: Math.round(wanted * hexesPerCity), strait: STRAIT };
    const territory = size === null ? countryTerritory(place, extent) : regionTerritory(place, extent, size);
    if (territory.land.size < wanted * FEWEST_HEXES_PER_CITY) return;
    const cities = placeCities(territory, place.town, wanted);
    // A region can be laid out at another scale, so it need not make do with few cities.
    const hasTowns = cities.size >= wanted * (size === null ? FEWEST_CITIES : FEWEST_IN_REGION);
    yield { ...table, territory, cities, harshness, hasTowns, isRegion: size !== null };
    if (!hasTowns && size !== null) return;
  }
}
