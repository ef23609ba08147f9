import { z } from "zod";
import { MOST_COLUMNS, MOST_ROWS } from "../engine/hex.ts";
import { BANK, type Move, type Placement, withoutBankRoutes } from "../engine/move.ts";
import { FEWEST_SEATS, HARDEST_AUTOMA, MOST_SEATS } from "../engine/numbers.ts";
import type { GameRecord } from "../engine/record.ts";
import { makeRules } from "../engine/rules.ts";
import { BONUSES, COLOURS, type Contract, GOODS, MODES, SYMBOLS } from "../engine/vocabulary.ts";
import { tidyName } from "../util/strings.ts";
import { FIELD_ERRORS } from "./reading.ts";

const upper = (text: string): string => text.trim().toUpperCase();

const hex = z
  .string()
  .regex(/^\s*[A-Za-z][1-9]\d?\s*$/, FIELD_ERRORS.hex)
  .overwrite(upper);

const name = z.string().overwrite(tidyName).min(1);

/** One of a few words, in any letter case. */
function word<const T extends readonly [string, ...string[]]>(words: T): z.ZodType<T[number]> {
  return z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(words));
}

export const MOST_CARDS = 200;
export const CARD_LIMITS = { goods: 8, money: 99, points: 99 };

export const contractSchema = z.object({
  id: z.int().min(0).max(99_999),
  goods: z.array(word(GOODS)).min(1).max(CARD_LIMITS.goods),
  money: z.int().min(0).max(CARD_LIMITS.money),
  points: z.int().min(0).max(CARD_LIMITS.points),
  bonus: word(BONUSES).optional(),
  symbol: word(SYMBOLS).optional().describe("What the Automa does if it cannot fulfil the card."),
}) satisfies z.ZodType<Contract>;

export const tileCount = z.int().min(0).max(50);
export const tileMixSchema = z.object({
  black: tileCount,
  grey: tileCount,
  white: tileCount,
  orange: tileCount,
  purple: tileCount,
});
const playerCount = z.int().min(1).max(MOST_SEATS);
const terrainRow = z
  .string()
  .overwrite((row) => row.replace(/\s/g, "").toLowerCase())
  .min(1);

export const mapSchema = z.object({
  format: z.preprocess((value) => (value === "1" ? 1 : value), z.literal(1)),
  id: z
    .string()
    .trim()
    .toLowerCase()
    .max(40)
    .regex(/^[A-Za-z0-9][A-Za-z0-9-]*$/, FIELD_ERRORS.id),
  name,
  about: name.max(200).optional().describe("A line on how the map plays."),
  players: z.tuple([playerCount, playerCount]).optional().describe("The fewest and the most players it suits."),
  credits: name.max(200).optional(),
  terrain: z
    .array(terrainRow.max(MOST_COLUMNS))
    .min(1)
    .max(MOST_ROWS)
    .describe("One string a row, one character a hex: . plain, h hill, m mountain, ~ water, # off the map."),
  cities: z.record(hex, name).describe("The name of the city on each city hex."),
  aliases: z
    .record(hex, z.array(name.max(40)).max(8))
    .optional()
    .describe("Other names that people may type for the city on a hex."),
  rivers: z
    .array(z.object({ name: name.max(40).optional(), course: z.array(hex).min(2).max(80) }))
    .max(40)
    .optional()
    .describe("Decoration: each runs from its source through the hexes of its course."),
  tiles: tileMixSchema.optional().describe("How many city tiles of each colour there are."),
  deck: z.array(contractSchema).max(MOST_CARDS).optional().describe("Contracts to use instead of the standard deck."),
});

/** A map that is not being added. `aliases` was once a free field, so one of another shape is ignored. */
export const existingMapSchema = mapSchema.extend({ aliases: mapSchema.shape.aliases.catch(undefined) });

const placement: z.ZodType<Placement> = z
  .object({ lay: hex, swap: hex, lift: hex, from: hex, to: hex })
  .partial()
  .transform(({ lay, swap, lift, from, to }, context) => {
    const missing = (field: string): never => {
      context.issues.push({ code: "invalid_type", expected: "string", input: undefined, path: [field] });
      return z.NEVER;
    };
    if ([lay, swap, lift].filter(Boolean).length === 1) {
      if (lift) return { lift };
      if (!to) return missing("to");
      if (swap) return { swap, to };
      return lay && from ? { lay, from, to } : missing("from");
    }
    context.issues.push({ code: "custom", message: FIELD_ERRORS.placement, input: undefined });
    return z.NEVER;
  });

const source = z
  .string()
  .regex(/^\s*([a-z][1-9]\d?|bank)\s*$/i, FIELD_ERRORS.hex)
  .overwrite((text) => (upper(text) === upper(BANK) ? BANK : upper(text)));

// Counts and ranges that the rules govern are left to the engine, so that they are refused as moves.
const bySeat = { seat: z.int(), coin: z.boolean().optional() };
const moveSchema: z.ZodType<Move> = z.discriminatedUnion("do", [
  z.object({ ...bySeat, do: z.literal("track"), steps: z.array(placement) }),
  z.object({ ...bySeat, do: z.literal("factory"), city: hex, extra: z.int().optional() }),
  z.object({
    ...bySeat,
    do: z.literal("fulfil"),
    contract: z.int(),
    goods: z.array(z.object({ from: source, via: z.array(z.int()).optional() })).transform(withoutBankRoutes),
  }),
  z.object({ ...bySeat, do: z.literal("draw"), cards: z.array(z.int()) }),
  z.object({ ...bySeat, do: z.literal("money") }),
  z.object({ ...bySeat, do: z.literal("skip") }),
  z.object({ ...bySeat, do: z.literal("turn-up"), card: z.int() }),
]);

const automa = z.object({ difficulty: z.int().min(0).max(HARDEST_AUTOMA) });

export const rulesVersionSchema = z.object({ rules: z.int().min(1).optional() });

export const recordSchema: z.ZodType<GameRecord> = z
  .object({
    format: z.literal(1),
    ...rulesVersionSchema.shape,
    mode: word(MODES),
    headStart: z.array(z.int().min(0).max(999)).optional(),
    contractsToEnd: z.int().min(1).max(999).optional(),
    map: existingMapSchema,
    seats: z
      .array(z.object({ name: z.string().overwrite(tidyName), automa: automa.optional() }))
      .min(FEWEST_SEATS)
      .max(MOST_SEATS),
    tiles: z.record(hex, word(COLOURS)),
    spare: z.array(word(COLOURS)),
    deck: z.array(contractSchema),
    endedEarly: z.object({ round: z.int().min(1) }).optional(),
    forfeits: z
      .array(
        z
          .int()
          .min(0)
          .max(MOST_SEATS - 1),
      )
      .optional(),
    stopped: word(["walkover", "deadline"]).optional(),
    moves: z.array(moveSchema),
  })
  .transform(({ format: _format, rules: version = 1, mode, headStart, contractsToEnd, ...record }) => ({
    ...record,
    rules: makeRules(record.seats.length, {
      version,
      mode,
      ...(headStart && { headStart }),
      ...(contractsToEnd && { contractsToEnd, version: Math.max(version, 2) }),
    }),
  }));
