import { z } from "zod";
import { change, query } from "../door.ts";
import { idSchema } from "../schemas.ts";
import { comeBack, goAway, holidayOf } from "./holidays.ts";
import { nudge } from "./reminders.ts";

export const CLOCK_REQUESTS = {
  nudge: change(nudge, idSchema),
  holiday: query(holidayOf),
  goAway: change(goAway, z.number()),
  comeBack: change(comeBack),
};
