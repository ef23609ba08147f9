import { z } from "zod";
import { HOUSE_RULES } from "../engine/house-rules.ts";
import { FEWEST_SEATS, HARDEST_AUTOMA, MOST_SEATS } from "../engine/numbers.ts";
import { DAY, MINUTE } from "../util/durations.ts";
import { orRefuse } from "./door.ts";

// The parts that requests of several areas share. Commands take their ranges from these.

/** Of a game, a proposal, a challenge or a competition. One that does not exist is refused later, as gone. */
export const idSchema = z.int();

/** Of a person, a channel or a role, as the chat platform gives it. */
export const platformIdSchema = z.string().min(1).max(64);

export const gameRefSchema = z.object({ id: idSchema, version: z.int().optional() });
export const someoneSchema = z.object({ userId: platformIdSchema, name: z.string().max(200) });

export const venueSchema = z.object({
  channelId: platformIdSchema,
  parentId: platformIdSchema.nullable(),
  hidden: z.boolean().optional(),
});

export const LONGEST_TITLE = 60;

/** A name that someone gives to a game or a competition. */
export const titleSchema = z.string().min(1).max(LONGEST_TITLE);

export const mapIdSchema = z.string().max(100);
export const seatCountSchema = z.int().min(FEWEST_SEATS).max(MOST_SEATS);
export const difficultySchema = z.int().min(0).max(HARDEST_AUTOMA);
export const houseRulesSchema = z
  .array(z.enum(HOUSE_RULES))
  .transform((asked) => HOUSE_RULES.filter((it) => asked.includes(it)));

/** In milliseconds. */
export function spanSchema(least: number, most: number): z.ZodInt {
  return z.int().refine((span) => span >= least && span <= most, orRefuse({ code: "time.out-of-range", least, most }));
}

/** The time for each turn, or null for no clock. */
export const clockSchema = spanSchema(MINUTE, 14 * DAY).nullable();

/** A language's code, or null to follow the chat platform. */
export const languageSchema = z
  .string()
  .regex(/^[a-z]{2}$/)
  .nullable();
