import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { FEWEST_SEATS, MOST_SEATS } from "../engine/numbers.ts";
import type { Contract, GameMap } from "../engine/vocabulary.ts";
import { packagePath } from "../util/package-path.ts";
import { readJson } from "./json.ts";
import { readMap } from "./map.ts";
import { type Reading, readWith } from "./reading.ts";
import { contractSchema } from "./schemas.ts";

export const DEFAULT_MAP = "germany";

/** The maps and the deck that come with the program. */
export interface Box {
  readonly maps: readonly GameMap[];
  readonly deck: readonly Contract[];
}

export function openBox(): Box {
  const maps = readdirSync(packagePath("maps"))
    .filter((file) => file.endsWith(".json"))
    .map((file) => load(`maps/${file}`, readMap));
  return { maps, deck: load("decks/standard.json", readDeck) };
}

function readDeck(bytes: Uint8Array): Reading<Contract[]> {
  const json = readJson(bytes);
  return json.ok ? readWith(z.array(contractSchema), json.value) : json;
}

function load<T>(file: string, read: (bytes: Uint8Array) => Reading<T>): T {
  const reading = read(readFileSync(packagePath(file)));
  if (!reading.ok) throw new Error(`${file} is damaged:\n${JSON.stringify(reading.problems)}`);
  return reading.value;
}

/** The maps that are made for this many players. */
export function mapsFor({ maps }: Box, seats: number): GameMap[] {
  return maps.filter(({ players: [fewest, most] = [FEWEST_SEATS, MOST_SEATS] }) => fewest <= seats && seats <= most);
}
