// Changes to a map that is being drawn. An edit says only what it changes, so two tabs' edits can both be applied.

import { type Coordinates, coordinatesOf, hexAt, MOST_COLUMNS, MOST_ROWS } from "../engine/hex.ts";
import { range } from "../engine/lists.ts";
import type { GameMap, Hex, River, TERRAINS, TileMix } from "../engine/vocabulary.ts";
import { mapValues } from "../util/functions.ts";
import { fold } from "../util/strings.ts";

export type TerrainMark = keyof typeof TERRAINS;

/** `column,row` on a grid that stays where it is when a map grows or shrinks. */
export type Point = string;

/** A map on that grid. `origin` is where its `A1` lies, always on an even row. */
export interface Drawing {
  readonly map: GameMap;
  readonly origin: Coordinates;
  /** What lies beyond its edges, and comes back if they are moved out again. */
  readonly beyond: Required<Pick<MapEdit, "ground" | "cities">>;
}

export interface CityNames {
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** The first column and row, and those after the last. */
export type Edges = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

export interface Details {
  /** It follows the name, unless an edit gives both. */
  readonly id: string;
  readonly name: string;
  readonly about: string | null;
  readonly players: readonly [number, number] | null;
  readonly tiles: TileMix | null;
}

/** Null takes a city or a river away. A river goes by its points, with spaces between. */
export interface MapEdit {
  readonly edges?: Partial<Edges>;
  readonly ground?: Readonly<Record<Point, string>>;
  readonly cities?: Readonly<Record<Point, CityNames | null>>;
  readonly rivers?: Readonly<Record<string, Omit<River, "course"> | null>>;
  readonly details?: Partial<Details>;
}

interface Parts extends Required<MapEdit> {
  readonly edges: Edges;
  readonly details: Details;
}

/** In one request. */
export const MOST_EDITS = 20;
const NEW_GROUND: TerrainMark = "~";
const LONGEST_ID = 40;

export function drawingOf(map: GameMap): Drawing {
  return { map, origin: { column: 0, row: 0 }, beyond: { ground: {}, cities: {} } };
}

export function blankMap(name: string, columns = 15, rows = 19): GameMap {
  return { format: 1, id: idFor(name), name, terrain: range(rows).map(() => ".".repeat(columns)), cities: {} };
}

/** An id that follows from a name. Letters that an id cannot have are given by their codes. */
export function idFor(name: string): string {
  const words = name.split(/[\s-]+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const plain = words.map((word) => fold(word).replace(/[^a-z0-9]/g, (letter) => letter.charCodeAt(0).toString(36)));
  return plain.join("-").slice(0, LONGEST_ID) || "map";
}

export function pointOf({ origin }: Drawing, hex: Hex): Point {
  const { column, row } = coordinatesOf(hex);
  return `${column + origin.column},${row + origin.row}`;
}

export function edgesOf({ map: { terrain }, origin }: Drawing): Edges {
  const columns = Math.max(...terrain.map(({ length }) => length));
  return { left: origin.column, top: origin.row, right: origin.column + columns, bottom: origin.row + terrain.length };
}

/** A river ends where it leaves the edges. */
export function applyEdit(drawing: Drawing, edit: MapEdit): Drawing {
  const parts = partsOf(drawing);
  const { left, top, right, bottom } = { ...parts.edges, ...edit.edges };
  const origin = { column: left, row: top & ~1 };
  const columns = Math.max(1, Math.min(MOST_COLUMNS, right - left));
  const rows = Math.max(1, Math.min(MOST_ROWS, bottom - origin.row));
  const hexesAt = (point: Point): Hex[] => {
    const [x = 0, y = 0] = point.split(",").map(Number);
    const [column, row] = [x - origin.column, y - origin.row];
    return column >= 0 && column < columns && row >= 0 && row < rows ? [hexAt({ column, row })] : [];
  };

  const ground = { ...parts.ground, ...edit.ground };
  const markAt = (column: number, row: number): string =>
    ground[`${column + origin.column},${row + origin.row}`] ?? NEW_GROUND;
  const everyCity = { ...parts.cities, ...edit.cities };
  const outside = <T>(all: Readonly<Record<Point, T>>, isNothing: T): Record<Point, T> =>
    Object.fromEntries(Object.entries(all).filter(([point, it]) => it !== isNothing && hexesAt(point).length === 0));
  const cities = Object.entries(everyCity).flatMap(([point, city]) =>
    city ? hexesAt(point).map((hex) => ({ hex, ...city })) : [],
  );
  const aliases = cities.flatMap(({ hex, aliases: names = [] }) => (names.length > 0 ? [[hex, names] as const] : []));
  const rivers = Object.entries({ ...parts.rivers, ...edit.rivers }).flatMap(([points, river]) => {
    const course = points.split(" ").flatMap(hexesAt);
    return river && course.length > 1 ? [{ ...river, course }] : [];
  });
  const { name, about, players, tiles } = { ...parts.details, ...edit.details };
  const { id, credits, deck } = drawing.map;
  const map: GameMap = {
    format: 1,
    id: edit.details?.id ?? (name === drawing.map.name ? id : idFor(name)),
    name,
    ...(about && { about }),
    ...(players && { players }),
    ...(credits && { credits }),
    terrain: range(rows).map((row) => range(columns).reduce((marks, column) => marks + markAt(column, row), "")),
    cities: Object.fromEntries(cities.map(({ hex, name: city }) => [hex, city])),
    ...(aliases.length > 0 && { aliases: Object.fromEntries(aliases) }),
    ...(rivers.length > 0 && { rivers }),
    ...(tiles && { tiles }),
    ...(deck && { deck }),
  };
  return { map, origin, beyond: { ground: outside(ground, NEW_GROUND), cities: outside(everyCity, null) } };
}

/** The edit that turns one drawing into another. With the two swapped, it is the one that undoes it. */
export function editBetween(before: Drawing, after: Drawing): MapEdit {
  const [from, to] = [partsOf(before), partsOf(after)];
  const gone = (part: "cities" | "rivers"): Record<string, null> =>
    Object.fromEntries(Object.keys(from[part]).flatMap((key) => (key in to[part] ? [] : [[key, null]])));
  return {
    edges: differing(from.edges, to.edges),
    // New ground is left unsaid, as another tab may have painted there.
    ground: differing(
      { ...mapValues<string, Parts["ground"]>(to.ground, () => NEW_GROUND), ...from.ground },
      { ...mapValues<string, Parts["ground"]>(from.ground, () => NEW_GROUND), ...to.ground },
    ),
    cities: { ...gone("cities"), ...differing(from.cities, to.cities) },
    rivers: { ...gone("rivers"), ...differing(from.rivers, to.rivers) },
    details: differing(from.details, to.details),
  };
}

export function isEmptyEdit(edit: MapEdit): boolean {
  return Object.values(edit).every((part) => Object.keys(part).length === 0);
}

function differing<T>(from: Readonly<Record<string, T>>, to: Readonly<Record<string, T>>): Record<string, T>;
function differing<T extends object>(from: T, to: T): Partial<T>;
function differing(from: object, to: object): object {
  const isChanged = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(Reflect.get(from, key));
  return Object.fromEntries(Object.entries(to).filter(isChanged));
}

function partsOf(drawing: Drawing): Parts {
  const { terrain, cities, aliases = {}, rivers = [], name, about = null, players = null, tiles = null } = drawing.map;
  const at = (hex: Hex): Point => pointOf(drawing, hex);
  const marks = terrain.flatMap((line, row) =>
    line.split("").map((mark, column) => [at(hexAt({ column, row })), mark]),
  );
  return {
    edges: edgesOf(drawing),
    ground: { ...drawing.beyond.ground, ...Object.fromEntries(marks) },
    cities: Object.fromEntries([
      ...Object.entries(drawing.beyond.cities),
      ...Object.entries(cities).map(([hex, city]) => [
        at(hex),
        { name: city, ...(aliases[hex] && { aliases: aliases[hex] }) },
      ]),
    ]),
    rivers: Object.fromEntries(rivers.map(({ course, ...river }) => [course.map(at).join(" "), river])),
    details: { id: drawing.map.id, name, about, players, tiles },
  };
}
