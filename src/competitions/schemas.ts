import { z } from "zod";
import { FEWEST_SEATS, MOST_SEATS } from "../engine/numbers.ts";
import {
  clockSchema,
  houseRulesSchema,
  mapIdSchema,
  platformIdSchema,
  seatCountSchema,
  spanSchema,
  titleSchema,
} from "../games/index.ts";
import { DAY, HOUR } from "../util/durations.ts";
import { FEWEST_MEMBERS } from "./leagues/ladder.ts";
import { FEWEST_ENTRANTS, FORMATS } from "./tournaments/types.ts";

// What organisers may ask for. Commands take their ranges from these.

export const MOST_ROUNDS = 10;
export const MOST_ENTRANTS = 256;
export const MOST_MEMBERS = 500;
export const LARGEST_LEAGUE_TABLE = 4;
const MOST_LEAGUE_GAMES = 8;
const LONGEST_ROUND = 90 * DAY;

const from1To = (most: number): z.ZodNumber => z.int().min(1).max(most);

/** A round's length, or how much longer it is to be. */
export const roundTimeSchema = spanSchema(HOUR, LONGEST_ROUND).transform(Math.round);
export const seasonSchema = from1To(1000);
export const divisionSchema = from1To(100);

/** What names a `Removal`. */
export const markSchema = z.string().max(64);

const termsSchema = z.object({
  name: titleSchema,
  /** Ids or `RANDOM_MAP`, taken in turn. */
  maps: z.array(mapIdSchema).max(100).readonly().optional(),
  startsAt: z.number().transform(Math.round).nullish(),
  clock: clockSchema.optional(),
  houseRules: houseRulesSchema.optional(),
});

export const newTournamentSchema = termsSchema.extend({
  format: z.enum(FORMATS).optional(),
  rounds: from1To(MOST_ROUNDS).optional(),
  final: z.boolean().optional(),
  tableSize: seatCountSchema.optional(),
  roundTime: roundTimeSchema.optional(),
  cap: z.int().min(FEWEST_ENTRANTS).max(MOST_ENTRANTS).optional(),
  checkIn: z.boolean().optional(),
});
export type NewTournament = z.output<typeof newTournamentSchema>;

export const newLeagueSchema = termsSchema.extend({
  games: from1To(MOST_LEAGUE_GAMES).optional(),
  tableSize: z.int().min(FEWEST_SEATS).max(LARGEST_LEAGUE_TABLE).optional(),
  seasonLength: spanSchema(DAY, LONGEST_ROUND).transform(Math.round).optional(),
  cap: z.int().min(FEWEST_MEMBERS).max(MOST_MEMBERS).optional(),
});
export type NewLeague = z.output<typeof newLeagueSchema>;

const correctionSchema = z.object({
  userId: platformIdSchema,
  place: from1To(MOST_SEATS),
  /** Tie with whoever has that place, instead of moving them down. */
  shared: z.boolean().optional(),
  /** Where it was asked for. In a table's thread that table is meant, unless another is named. */
  channelId: platformIdSchema.optional(),
});
export type CorrectionRequest = z.output<typeof correctionSchema>;

export const tournamentCorrectionSchema = correctionSchema.extend({
  /** Outside a table's thread, the player's latest finished one if not given. The final comes after the last. */
  round: from1To(MOST_ROUNDS + 1).optional(),
});
export type TournamentCorrection = z.output<typeof tournamentCorrectionSchema>;

export const leagueCorrectionSchema = correctionSchema.extend({
  place: from1To(LARGEST_LEAGUE_TABLE),
  /** Outside a table's thread, the latest if not given. */
  season: seasonSchema.optional(),
  /** Its number in the player's division. It may be left out if they have finished at only one. */
  table: from1To(100).optional(),
});
export type LeagueCorrection = z.output<typeof leagueCorrectionSchema>;
