import { count } from "../engine/lists.ts";
import { SOLO_COMPANIES, STARTING_HAND } from "../engine/numbers.ts";
import type { GameRecord } from "../engine/record.ts";
import { type Phrase, say } from "../text/phrase.ts";
import { readJson } from "./json.ts";
import { deckProblems, shapeProblems } from "./map-checks.ts";
import { type Reading, readWith, unlessProblems } from "./reading.ts";
import { recordSchema } from "./schemas.ts";

export function readRecord(bytes: Uint8Array): Reading<GameRecord> {
  const json = readJson(bytes);
  if (!json.ok) return json;
  const record = readWith(recordSchema, json.value);
  return record.ok ? unlessProblems(record.value, setupProblems(record.value)) : record;
}

/** JSON with one move and one card to a line, so that a record can be read and compared. */
export function writeRecord({ deck, moves, ...rest }: GameRecord): string {
  const list = (items: readonly object[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}\n  ]`;
  const fields = Object.entries(rest)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => `"${field}": ${JSON.stringify(value)}`);
  return `{\n  ${[...fields, `"deck": ${list(deck)}`, `"moves": ${list(moves)}`].join(",\n  ")}\n}\n`;
}

function setupProblems({ mode, map, seats, tiles, deck }: GameRecord): Phrase[] {
  const problems = shapeProblems(map).map((problem) => say("file.problem", { place: "map", problem }));
  problems.push(...deckProblems(deck));
  const automas = count(seats, (seat) => seat.automa !== undefined);
  if (mode === "solo" ? seats.length !== SOLO_COMPANIES || automas > 0 : automas > 1) {
    problems.push(say("record.seats", { solo: SOLO_COMPANIES }));
  }
  for (const hex of Object.keys(map.cities)) if (!tiles[hex]) problems.push(say("record.tile-missing", { hex }));
  for (const hex of Object.keys(tiles)) if (!map.cities[hex]) problems.push(say("record.tile-astray", { hex }));
  const needed = (seats.length - automas) * STARTING_HAND;
  if (deck.length < needed) problems.push(say("record.deck-short", { needed, cards: deck.length }));
  return problems;
}
