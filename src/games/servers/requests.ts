import { z } from "zod";
import { change, query } from "../door.ts";
import { clockSchema, languageSchema, mapIdSchema, platformIdSchema, venueSchema } from "../schemas.ts";
import { bringHere, strandedGame } from "./channels.ts";
import { changeServer, serverSettings } from "./settings.ts";

export const serverChangesSchema = z.object({
  language: languageSchema,
  map: mapIdSchema,
  clock: clockSchema,
  rated: z.boolean(),
  keepBoards: z.boolean(),
  channels: z.array(platformIdSchema).max(500),
  gamesPerPerson: z.int().min(1).max(1000),
  gamesPerServer: z.int().min(1).max(100_000),
  organiserRole: platformIdSchema.nullable(),
  challengeChannel: platformIdSchema.nullable(),
  postsPuzzle: z.boolean(),
  sharing: z.boolean(),
  listChannel: platformIdSchema.nullable(),
  pingRole: platformIdSchema.nullable(),
});

export const SERVER_REQUESTS = {
  serverSettings: query(serverSettings),
  strandedGame: query(strandedGame, platformIdSchema),
  bringHere: change(bringHere, venueSchema),
  // For its managers
  changeServer: change(changeServer, serverChangesSchema.exactPartial()),
};
