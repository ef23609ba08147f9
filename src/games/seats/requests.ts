import { z } from "zod";
import { change, query } from "../door.ts";
import { clockSchema, idSchema, platformIdSchema } from "../schemas.ts";
import { onArrival } from "./arrival.ts";
import { answer, offerSeat, proposalWithId, propose } from "./proposals.ts";
import { resign } from "./resigning.ts";

const motion = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["pause", "resume", "cancel"]) }),
  z.object({ kind: z.literal("clock"), clock: clockSchema }),
]);

export const SEAT_REQUESTS = {
  resign: change(resign, idSchema),
  propose: onArrival(change(propose, idSchema, motion, z.object({ unlessAlone: z.boolean() }).optional())),
  offerSeat: change(offerSeat, idSchema, platformIdSchema, platformIdSchema),
  answer: onArrival(change(answer, idSchema, idSchema, z.boolean())),
  proposal: query(proposalWithId, idSchema, idSchema),
};
