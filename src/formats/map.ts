import { z } from "zod";
import { isHex } from "../engine/hex.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { readJson } from "./json.ts";
import { playProblems, shapeProblems, typingProblems } from "./map-checks.ts";
import type { Problem } from "./problems.ts";
import { type Reading, readWith, unlessProblems } from "./reading.ts";
import { existingMapSchema, mapSchema } from "./schemas.ts";

export const LARGEST_MAP_FILE = 256 * 1024;
export const MAP_TOO_BIG: Problem = { code: "file.too-big", kibibytes: LARGEST_MAP_FILE / 1024 };

/** Reads a map that is to be added, and reports all its mistakes at once. */
export function readMap(bytes: Uint8Array): Reading<GameMap> {
  return readChecked(bytes, mapSchema, [shapeProblems, playProblems, typingProblems]);
}

/** Whether a value would pass `readMap`. */
export function isPlayableMap(value: unknown): boolean {
  return readMap(new TextEncoder().encode(JSON.stringify(value))).ok;
}

/** Reads a map to draw or simulate, for which nobody has to type its cities. */
export function openMap(bytes: Uint8Array): Reading<GameMap> {
  return readChecked(bytes, existingMapSchema, [shapeProblems, playProblems]);
}

function readChecked(
  bytes: Uint8Array,
  schema: z.ZodType<GameMap>,
  checks: readonly ((map: GameMap) => Problem[])[],
): Reading<GameMap> {
  if (bytes.length > LARGEST_MAP_FILE) return { ok: false, problems: [MAP_TOO_BIG] };
  const json = readJson(bytes);
  if (!json.ok) return json;
  const problemsOf = (map: GameMap | undefined): Problem[] => (map ? checks.flatMap((check) => check(map)) : []);
  const map = readWith(schema, json.value);
  if (map.ok) return unlessProblems(map.value, problemsOf(map.value));
  return { ok: false, problems: [...map.problems, ...problemsOf(salvage(json.value))] };
}

export function mapJsonSchema(): object {
  return { ...z.toJSONSchema(mapSchema, { io: "input", unrepresentable: "any" }), title: "Steam Power map" };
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
