import { z } from "zod";
import { change, query } from "../door.ts";
import { seatCountSchema, venueSchema } from "../schemas.ts";
import { PACES } from "./matching.ts";
import { openTables } from "./open-tables.ts";
import { dropSeeker } from "./places.ts";
import { joinQueue } from "./queue.ts";

const wish = z.object({
  players: seatCountSchema.nullable(),
  pace: z.enum(PACES),
  rated: z.boolean(),
  reliable: z.boolean(),
});

export const FINDING_REQUESTS = {
  openTables: query(openTables),
  joinQueue: change(joinQueue, venueSchema, wish.partial()),
  leaveQueue: change(dropSeeker),
};
