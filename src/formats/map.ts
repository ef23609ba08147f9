import { z } from "zod";
import { isHex } from "../engine/hex.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { readJson } from "./json.ts";
import { playProblems, shapeProblems } from "./map-checks.ts";
import type { Problem } from "./problems.ts";
import { type Reading, readWith, unlessProblems } from "./reading.ts";
import { mapSchema } from "./schemas.ts";

export const LARGEST_MAP_FILE = 256 * 1024;
export const MAP_TOO_BIG: Problem = { code: "file.too-big", kibibytes: LARGEST_MAP_FILE / 1024 };

/** Reads a map for new games, and reports all its mistakes at once. */
export function readMap(bytes: Uint8Array): Reading<GameMap> {
  if (bytes.length > LARGEST_MAP_FILE) return { ok: false, problems: [MAP_TOO_BIG] };
  const json = readJson(bytes);
  if (!json.ok) return json;
  const map = readWith(mapSchema, json.value);
  if (map.ok) return unlessProblems(map.value, [...shapeProblems(map.value), ...playProblems(map.value)]);
  const rest = salvage(json.value);
  return { ok: false, problems: [...map.problems, ...(rest ? [...shapeProblems(rest), ...playProblems(rest)] : [])] };
}

export function mapJsonSchema(): object {
  return { ...z.toJSONSchema(mapSchema, { io: "input", unrepresentable: "any" }), title: "Steam Power map" };
}

const { shape } = mapSchema;
const salvageSchema = z.object({
  name: shape.name.catch("?"),
  terrain: shape.terrain,
  cities: z.record(z.string(), shape.name.optional().catch(undefined)),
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
