import { z } from "zod";
import { sessionRequestSchema } from "../games/index.ts";
import type { Entry, PageMessage } from "./protocol.ts";

const { id, version } = sessionRequestSchema.options[0].shape;
const numbered = { id, version };

export const pageMessageSchema: z.ZodType<PageMessage> = z.discriminatedUnion("type", [
  ...sessionRequestSchema.options,
  z.object({ ...numbered, type: z.literal(["hint", "record", "ranking", "real-game", "puzzle"]) }),
  z.object({ ...numbered, type: z.literal("review"), retry: z.boolean().optional() }),
  z.object({ ...numbered, type: z.literal("try"), move: z.int() }),
  z.object({ type: z.literal("ping") }),
]);

export const entrySchema: z.ZodType<Entry> = z.object({ secret: z.string().max(512) });
