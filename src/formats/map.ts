import { z } from "zod";
import { isHex } from "../engine/hex.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { slipsBetween } from "../util/spelling.ts";
import { shorten } from "../util/strings.ts";
import { readJson } from "./json.ts";
import { mapProblems, playProblems, shapeProblems } from "./map-checks.ts";
import { mapWarnings } from "./map-warnings.ts";
import type { Problem, Warning } from "./problems.ts";
import { type Reading, readWith, unlessProblems } from "./reading.ts";
import { contractSchema, existingMapSchema, mapSchema } from "./schemas.ts";

export const LARGEST_MAP_FILE = 256 * 1024;
export const MAP_TOO_BIG: Problem = { code: "file.too-big", kibibytes: LARGEST_MAP_FILE / 1024 };
const MOST_UNKNOWN_FIELDS = 10;

/** All that can be said of a map's file. */
export interface Inspection {
  /** As much of it as can be drawn, whatever its mistakes. */
  readonly map: GameMap | undefined;
  /** Whether `map` is all that the file says. */
  readonly isWhole: boolean;
  readonly problems: Problem[];
  readonly warnings: Warning[];
}

/** Looks at a map that is to be added, and finds all its mistakes at once. */
export function inspectMap(bytes: Uint8Array): Inspection {
  return inspect(bytes, mapSchema, mapProblems);
}

/** The same for a map to draw or simulate, for which nobody has to type its cities. */
export function inspectExistingMap(bytes: Uint8Array): Inspection {
  return inspect(bytes, existingMapSchema, (map) => [...shapeProblems(map), ...playProblems(map)]);
}

export function readMap(bytes: Uint8Array): Reading<GameMap> {
  return readingOf(inspectMap(bytes));
}

export function openMap(bytes: Uint8Array): Reading<GameMap> {
  return readingOf(inspectExistingMap(bytes));
}

/** Whether a value would pass `readMap`. */
export function isPlayableMap(value: unknown): boolean {
  return readMap(new TextEncoder().encode(JSON.stringify(value))).ok;
}

/** JSON with a line for each row, city, river and card, so that it can be edited by hand. */
export function writeMap(map: GameMap): string {
  const block = (open: string, lines: readonly string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n    ${lines.join(",\n    ")}\n  ${close}`;
  const written = (field: string, value: unknown): string => {
    if (typeof value !== "object" || value === null || field === "players" || field === "tiles")
      return JSON.stringify(value);
    if (Array.isArray(value))
      return block(
        "[",
        value.map((item) => JSON.stringify(item)),
        "]",
      );
    return block(
      "{",
      Object.entries(value).map(([key, item]) => `"${key}": ${JSON.stringify(item)}`),
      "}",
    );
  };
  const fields = Object.entries(map).filter(([, value]) => value !== undefined);
  return `{\n${fields.map(([field, value]) => `  "${field}": ${written(field, value)}`).join(",\n")}\n}\n`;
}

export function mapJsonSchema(): object {
  return { ...z.toJSONSchema(mapSchema, { io: "input", unrepresentable: "any" }), title: "Steam Power map" };
}

function readingOf({ map, problems }: Inspection): Reading<GameMap> {
  return map ? unlessProblems(map, problems) : { ok: false, problems };
}

function inspect(bytes: Uint8Array, schema: z.ZodType<GameMap>, check: (map: GameMap) => Problem[]): Inspection {
  const json = bytes.length > LARGEST_MAP_FILE ? ({ ok: false, problems: [MAP_TOO_BIG] } as const) : readJson(bytes);
  if (!json.ok) return { map: undefined, isWhole: false, problems: [...json.problems], warnings: [] };
  const read = readWith(schema, json.value);
  const map = read.ok ? read.value : salvage(json.value);
  return {
    map,
    isWhole: read.ok,
    problems: [...(read.ok ? [] : read.problems), ...(map ? check(map) : [])],
    warnings: [...fieldWarnings(json.value), ...(map ? mapWarnings(map) : [])],
  };
}

const anyFields = z.record(z.string(), z.unknown()).catch({});

/** A field that the format does not have is ignored, so a slip in its name would pass unseen. */
function fieldWarnings(json: unknown): Warning[] {
  const fields = anyFields.parse(json);
  const cards = z.array(anyFields).catch([]).parse(fields.deck);
  const unknown = (names: readonly string[], known: readonly string[]): Warning[] =>
    [...new Set(names)]
      .filter((name) => !known.includes(name))
      .slice(0, MOST_UNKNOWN_FIELDS)
      .map((given) => {
        const name = shorten(given, 40);
        const meant = known.find((it) => it.length > 3 && slipsBetween(name.trim().toLowerCase(), it) <= 2);
        return meant ? { code: "file.misspelt-field", name, meant } : { code: "file.unknown-field", name };
      });
  return [
    ...unknown(Object.keys(fields), [...Object.keys(shape), "$schema"]),
    ...unknown(cards.flatMap(Object.keys), Object.keys(contractSchema.shape)),
  ];
}

const { shape } = mapSchema;
const salvageSchema = z.object({
  name: shape.name.catch("?"),
  terrain: shape.terrain,
  cities: z.record(z.string(), shape.name.optional().catch(undefined)),
  aliases: shape.aliases.catch(undefined),
  players: shape.players.catch(undefined),
  rivers: shape.rivers.catch(undefined),
  tiles: shape.tiles.catch(undefined),
  deck: shape.deck.catch(undefined),
});

/** The sound parts of a faulty map, so that one bad field does not hide the mistakes in the others. */
function salvage(json: unknown): GameMap | undefined {
  const parts = salvageSchema.safeParse(json).data;
  if (!parts) return undefined;
  const cities = Object.entries(parts.cities).flatMap(([key, name]) => {
    const hex = key.trim().toUpperCase();
    return name && isHex(hex) ? [[hex, name] as const] : [];
  });
  return { ...parts, format: 1, id: "", cities: Object.fromEntries(cities) };
}
