import { z } from "zod";
import { BANK } from "../../engine/move.ts";
import type { Decision } from "../../planning/drafts/draft.ts";
import { PREFERENCES } from "../../planning/routes.ts";

const hex = z.string().regex(/^[A-Z][1-9]\d?$/);
const placement = z.union([
  z.strictObject({ lay: hex, from: hex, to: hex }),
  z.strictObject({ swap: hex, to: hex }),
  z.strictObject({ lift: hex }),
]);
const delivery = z.object({ from: hex.or(z.literal(BANK)), via: z.array(z.int()).optional() });

// Counts and ranges that the rules govern are left to the engine, so that they are refused as moves.
const seat = z.int();
const order = z.discriminatedUnion("do", [
  z.object({ seat, do: z.literal("track"), steps: z.array(placement) }),
  z.object({ seat, do: z.literal("factory"), city: hex, extra: z.int().optional() }),
  z.object({ seat, do: z.literal("fulfil"), contract: z.int(), goods: z.array(delivery) }),
  z.object({ seat, do: z.literal("draw") }),
  z.object({ seat, do: z.literal("money") }),
  z.object({ seat, do: z.literal("skip") }),
]);

export const decisionSchema = z.object({
  order,
  heading: z.object({ to: hex, preference: z.enum(PREFERENCES) }).optional(),
}) satisfies z.ZodType<Decision>;

const numbered = { id: z.string().regex(/^[\w-]{8,64}$/), version: z.int().min(0) };

export const sessionRequestSchema = z.discriminatedUnion("type", [
  decisionSchema.extend({ ...numbered, type: z.literal("act") }),
  z.object({ ...numbered, type: z.literal(["undo", "sit", "resign"]) }),
  z.object({ ...numbered, type: z.literal("plan"), steps: z.array(decisionSchema) }),
  z.object({ ...numbered, type: z.literal("note"), text: z.string() }),
]);
