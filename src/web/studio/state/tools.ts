// What a tap or a stroke with each tool makes of a map.
import { boardOf, cellAt, isLand } from "../../../engine/board.ts";
import { MOST_COLUMNS, MOST_ROWS } from "../../../engine/hex.ts";
import { must } from "../../../engine/lists.ts";
import type { Hex, Terrain } from "../../../engine/vocabulary.ts";
import {
  type Drawing,
  type Edges,
  edgesOf,
  type MapEdit,
  pointOf,
  type TerrainMark,
} from "../../../formats/map-edits.ts";

export const TOOLS = ["move", "plain", "hill", "mountain", "water", "off", "city", "river"] as const;
export type Tool = (typeof TOOLS)[number];

export const MARKS: Readonly<Record<Terrain, TerrainMark>> = {
  plain: ".",
  hill: "h",
  mountain: "m",
  water: "~",
  off: "#",
};
const LONGEST_RIVER = 80;

export function isBrush(tool: Tool): tool is Terrain {
  return Object.hasOwn(MARKS, tool);
}

export function painted(drawing: Drawing, hexes: readonly Hex[], terrain: Terrain): MapEdit {
  return { ground: Object.fromEntries(hexes.map((hex) => [pointOf(drawing, hex), MARKS[terrain]])) };
}

/** A city that is put in the sea gets land to stand on. */
export function withCity(drawing: Drawing, hex: Hex, name: string, aliases?: readonly string[]): MapEdit {
  return {
    ...(!isLand(cellAt(boardOf(drawing.map), hex)) && painted(drawing, [hex], "plain")),
    cities: { [pointOf(drawing, hex)]: { name, ...(aliases && { aliases }) } },
  };
}

export function withoutCity(drawing: Drawing, hex: Hex): MapEdit {
  return { cities: { [pointOf(drawing, hex)]: null } };
}

export function cityMoved(drawing: Drawing, from: Hex, to: Hex): MapEdit {
  const { cities, aliases } = drawing.map;
  const placed = withCity(drawing, to, must(cities[from]), aliases?.[from]);
  return { ...placed, cities: { ...withoutCity(drawing, from).cities, ...placed.cities } };
}

/** A stroke draws a river, and a tap takes away those that run through its hex. */
export function riverEdit(drawing: Drawing, stroke: readonly Hex[]): MapEdit {
  const keyOf = (course: readonly Hex[]): string => course.map((hex) => pointOf(drawing, hex)).join(" ");
  if (stroke.length > 1) return { rivers: { [keyOf(stroke.slice(0, LONGEST_RIVER))]: {} } };
  const tapped = (drawing.map.rivers ?? []).filter(({ course }) => course.some((hex) => stroke.includes(hex)));
  return { rivers: Object.fromEntries(tapped.map(({ course }) => [keyOf(course), null])) };
}

/** One column or row more or fewer at an edge, if the map allows it. The top moves by two, as every other row is shifted. */
export function resized(drawing: Drawing, edge: keyof Edges, by: 1 | -1): MapEdit | undefined {
  const outwards = { left: -1, top: -2, right: 1, bottom: 1 }[edge];
  const edges = { ...edgesOf(drawing), [edge]: edgesOf(drawing)[edge] + outwards * by };
  const [columns, rows] = [edges.right - edges.left, edges.bottom - edges.top];
  const fits = columns >= 1 && columns <= MOST_COLUMNS && rows >= 1 && rows <= MOST_ROWS;
  return fits ? { edges: { [edge]: edges[edge] } } : undefined;
}
