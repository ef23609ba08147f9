import { count } from "../engine/lists.ts";
import { SOLO_COMPANIES } from "../engine/numbers.ts";
import type { GameRecord } from "../engine/record.ts";
import { isNewer, isSolo, RULES_VERSION, statedRules } from "../engine/rules.ts";
import { readJson } from "./json.ts";
import { deckProblems, shapeProblems } from "./map-checks.ts";
import type { Problem } from "./problems.ts";
import { type Reading, readWith, unlessProblems } from "./reading.ts";
import { recordSchema, rulesVersionSchema } from "./schemas.ts";

export function readRecord(bytes: Uint8Array): Reading<GameRecord> {
  const json = readJson(bytes);
  if (!json.ok) return json;
  // Asked first, as later rules may have moves that would read as mistakes.
  const { rules: version = 1 } = rulesVersionSchema.safeParse(json.value).data ?? {};
  if (isNewer({ version }))
    return { ok: false, problems: [{ code: "record.newer-rules", version, known: RULES_VERSION }] };
  const record = readWith(recordSchema, json.value);
  return record.ok ? unlessProblems(record.value, setupProblems(record.value)) : record;
}

/** JSON with one move and one card to a line, so that a record can be read and compared. */
export function writeRecord({ rules, deck, moves, ...rest }: GameRecord): string {
  const { version, ...stated } = statedRules(rules);
  const list = (items: readonly object[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}\n  ]`;
  const fields = Object.entries({ format: 1, rules: version, ...stated, ...rest })
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => `"${field}": ${JSON.stringify(value)}`);
  return `{\n  ${[...fields, `"deck": ${list(deck)}`, `"moves": ${list(moves)}`].join(",\n  ")}\n}\n`;
}

function setupProblems({ rules, map, seats, tiles, deck }: GameRecord): Problem[] {
  const problems = shapeProblems(map).map((problem): Problem => ({ code: "file.problem", place: "map", problem }));
  problems.push(...deckProblems(deck));
  const automas = count(seats, (seat) => seat.automa !== undefined);
  if (isSolo({ rules }) ? seats.length !== SOLO_COMPANIES || automas > 0 : automas > 1) {
    problems.push({ code: "record.seats", solo: SOLO_COMPANIES });
  }
  if (rules.headStart && (isSolo({ rules }) || rules.headStart.length !== seats.length)) {
    problems.push({ code: "record.head-start" });
  }
  if (isSolo({ rules }) && "contractsToEnd" in statedRules(rules)) problems.push({ code: "record.solo-end" });
  for (const hex of Object.keys(map.cities)) if (!tiles[hex]) problems.push({ code: "record.tile-missing", hex });
  for (const hex of Object.keys(tiles)) if (!map.cities[hex]) problems.push({ code: "record.tile-astray", hex });
  const needed = (seats.length - automas) * rules.startingHand;
  if (deck.length < needed) problems.push({ code: "record.deck-short", needed, cards: deck.length });
  return problems;
}

export function recordName(gameId: number): string {
  return `steam-power-${gameId}.json`;
}
