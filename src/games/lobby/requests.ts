import { z } from "zod";
import { LEVELS } from "../../ai/levels.ts";
import { MODES } from "../../engine/vocabulary.ts";
import { change, query } from "../door.ts";
import {
  clockSchema,
  difficultySchema,
  houseRulesSchema,
  idSchema,
  mapIdSchema,
  platformIdSchema,
  seatCountSchema,
  titleSchema,
  venueSchema,
} from "../schemas.ts";
import { addOpponent, cancelLobby, invite, join, leave, managedLobby, removeSeat, start } from "./lobby.ts";
import { checkNewGame, newGame, rematch } from "./new-game.ts";

export const newGameSchema = z
  .object({
    name: titleSchema.nullable(),
    map: mapIdSchema,
    mode: z.enum(MODES),
    clock: clockSchema,
    rated: z.boolean(),
    invited: z.array(platformIdSchema),
    seats: seatCountSchema.nullable(),
    reliable: z.boolean(),
    houseRules: houseRulesSchema,
  })
  .partial();

export const LOBBY_REQUESTS = {
  checkNewGame: query(checkNewGame, venueSchema, newGameSchema),
  newGame: change(newGame, venueSchema, newGameSchema),
  rematch: change(rematch, venueSchema, idSchema),
  join: change(join, idSchema),
  leave: change(leave, idSchema),
  // For its host
  managedLobby: query(managedLobby, idSchema),
  invite: change(invite, idSchema, platformIdSchema),
  addOpponent: change(addOpponent, idSchema, z.enum(LEVELS), difficultySchema),
  removeSeat: change(removeSeat, idSchema, z.int(), z.string()),
  start: change(start, idSchema),
  cancelLobby: change(cancelLobby, idSchema),
};
