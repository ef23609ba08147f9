import { z } from "zod";
import { LEVELS } from "../../ai/levels.ts";
import { MOST_SEATS } from "../../engine/numbers.ts";
import { change } from "../door.ts";
import { newGameSchema } from "../lobby/requests.ts";
import { difficultySchema, idSchema } from "../schemas.ts";
import { attemptChallenge, challengeFor } from "./challenge.ts";
import { learn } from "./lesson.ts";
import { newPrivateGame, playAtOnce } from "./private-games.ts";
import { tryFrom } from "./trials.ts";

const opponent = z.object({ level: z.enum(LEVELS).nullable(), difficulty: difficultySchema });
const privateGame = newGameSchema
  .pick({ name: true, map: true, mode: true, houseRules: true })
  .extend({ opponents: z.array(opponent).max(MOST_SEATS).optional() });

export const PRIVATE_REQUESTS = {
  newPrivateGame: change(newPrivateGame, privateGame),
  playAtOnce: change(playAtOnce, z.enum([...LEVELS, "solo"])),
  learn: change(learn),
  challenge: change(challengeFor, idSchema.optional()),
  attemptChallenge: change(attemptChallenge),
  tryFrom: change(tryFrom, idSchema, z.int()),
};
