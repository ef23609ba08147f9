import { z } from "zod";
import { DAY, HOUR } from "../../util/durations.ts";
import { isZone, LONGEST_QUIET_HOURS, quietLength } from "../clocks/waking.ts";
import { change, orRefuse, query } from "../door.ts";
import { languageSchema, someoneSchema, spanSchema } from "../schemas.ts";
import { block, ownBlocks, unblock } from "./blocks.ts";
import { erasePerson, personalData } from "./privacy.ts";
import { endSessions } from "./sessions.ts";
import { changePerson, personalSettings, tipSeen } from "./settings.ts";

const hour = z.number().min(0).max(24);
const quietHours = z
  .object({ from: hour, to: hour })
  .refine(
    (quiet) => quietLength(quiet) <= LONGEST_QUIET_HOURS + 1e-9,
    orRefuse({ code: "typed.quiet-too-long", hours: LONGEST_QUIET_HOURS }),
  );
const personChanges = z
  .object({
    zone: z.string().max(100).refine(isZone),
    quiet: quietHours.nullable(),
    reminders: spanSchema(HOUR, 7 * DAY).nullable(),
    dm: z.boolean(),
    named: z.boolean(),
    language: languageSchema,
  })
  .exactPartial();

export const PEOPLE_REQUESTS = {
  personalSettings: query(personalSettings),
  changePerson: change(changePerson, personChanges),
  tipSeen: change(tipSeen, z.string().max(40)),
  blocks: query(ownBlocks),
  block: change(block, someoneSchema),
  unblock: change(unblock, z.string().max(100)),
  personalData: query(personalData),
  erasePerson: change(erasePerson),
  endSessions: change(endSessions),
};
