import { z } from "zod";
import { change, query } from "../door.ts";
import { gameRefSchema, idSchema } from "../schemas.ts";
import { onArrival } from "../seats/arrival.ts";
import { hint } from "./hints.ts";
import { requestOnce } from "./once.ts";
import { prepareMove, sit, watch } from "./player-view.ts";
import { decisionSchema, sessionRequestSchema } from "./schemas.ts";
import { act } from "./turns.ts";
import { undo } from "./undo.ts";

export const PLAY_REQUESTS = {
  sit: onArrival(query(sit, gameRefSchema)),
  prepareMove: onArrival(query(prepareMove, gameRefSchema)),
  watch: query(watch, idSchema),
  hint: onArrival(query(hint, gameRefSchema)),
  act: onArrival(change(act, gameRefSchema, decisionSchema)),
  undo: onArrival(change(undo, gameRefSchema)),
  once: onArrival(change(requestOnce, idSchema, z.string(), sessionRequestSchema)),
};
