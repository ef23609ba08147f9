// The files in geodata/, as scripts/make-geodata.ts writes them. Each is read when it is first needed.
import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { chunk } from "../engine/lists.ts";
import { lazily } from "../util/functions.ts";
import { packagePath } from "../util/package-path.ts";

export const GEODATA = {
  gazetteer: "geodata/gazetteer.json.br",
  rivers: "geodata/rivers.json.br",
  countries: "geodata/countries.bin.br",
  heights: "geodata/heights.bin.br",
} as const;

/** In degrees. */
export type Location = [east: number, north: number];

/** A byte for each cell, row by row from the date line at `NORTH`. */
interface Grid {
  readonly perDegree: number;
  readonly columns: number;
  readonly rows: number;
}

export const NORTH = 84;
const SOUTH = -57;
const gridOf = (perDegree: number): Grid => ({
  perDegree,
  columns: 360 * perDegree,
  rows: (NORTH - SOUTH) * perDegree,
});

export const COUNTRY_GRID = gridOf(20);
export const HEIGHT_GRID = gridOf(12);
/** In metres. */
export const HEIGHT_STEP = 30;

/** A cell holds a country's number or one of these. */
export const WATER = 0;
export const ABROAD = 255;

export interface Country {
  readonly number: number;
  /** By ISO 3166. */
  readonly code: string;
  readonly name: { readonly en: string; readonly de: string };
  readonly otherNames: readonly string[];
}

export interface Town {
  readonly name: string;
  readonly country: Country;
  /** Its state's letters, where those are in use. */
  readonly state: string;
  readonly people: number;
  readonly isCapital: boolean;
  readonly at: Location;
}

/** A country with its towns in columns, at hundredths of a degree. */
interface Entry extends Omit<Country, "number"> {
  readonly capital: number;
  readonly towns: readonly string[];
  readonly states: readonly string[];
  readonly people: readonly number[];
  readonly east: readonly number[];
  readonly north: readonly number[];
}

/** The gazetteer counts only their centres, so a neighbour would outrank them. These figures serve only to put them first. */
const UNDERCOUNTED: Readonly<Record<string, number>> = {
  "CL Concepción": 260_000,
  "GB Newcastle upon Tyne": 340_000,
  "IT Venice": 260_000,
  "US San Francisco": 1_040_000,
};

const unpack = (file: string): Buffer => brotliDecompressSync(readFileSync(packagePath(file)));
const countryCells = lazily(() => unpack(GEODATA.countries));
const heightCells = lazily(() => unpack(GEODATA.heights));

/** The largest first. */
export const allTowns = lazily((): Town[] => {
  const entries: Entry[] = JSON.parse(unpack(GEODATA.gazetteer).toString());
  const towns = entries.flatMap(({ code, name, otherNames, ...entry }, index) => {
    const country = { number: index + 1, code, name, otherNames };
    return entry.towns.map(
      (town, n): Town => ({
        name: town,
        country,
        state: entry.states[n] ?? "",
        people: UNDERCOUNTED[`${code} ${town}`] ?? entry.people[n] ?? 0,
        isCapital: n === entry.capital,
        at: locationOf(entry.east[n], entry.north[n]),
      }),
    );
  });
  return towns.toSorted((a, b) => b.people - a.people);
});

export const allRivers = lazily((): Location[][] => {
  const lines: number[][] = JSON.parse(unpack(GEODATA.rivers).toString());
  return lines.map((line) => chunk(line, 2).map(([east, north]) => locationOf(east, north)));
});

export function countryAt(location: Location): number {
  return countryCells()[cellOf(COUNTRY_GRID, location)] ?? WATER;
}

/** In metres. */
export function heightAt(location: Location): number {
  return (heightCells()[cellOf(HEIGHT_GRID, location)] ?? 0) * HEIGHT_STEP;
}

export function cellOf({ perDegree, columns }: Grid, [east, north]: Location): number {
  return Math.floor((NORTH - north) * perDegree) * columns + (Math.floor((east + 180) * perDegree) % columns);
}

function locationOf(east = 0, north = 0): Location {
  return [east / 100, north / 100];
}
