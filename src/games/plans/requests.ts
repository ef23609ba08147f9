import { z } from "zod";
import { change } from "../door.ts";
import { decisionSchema } from "../play/schemas.ts";
import { gameRefSchema, idSchema } from "../schemas.ts";
import { onArrival } from "../seats/arrival.ts";
import { saveNote, savePlan } from "./saving.ts";

export const PLAN_REQUESTS = {
  savePlan: onArrival(change(savePlan, gameRefSchema, z.array(decisionSchema))),
  saveNote: change(saveNote, idSchema, z.string()),
};
