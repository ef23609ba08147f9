import { z } from "zod";
import { query } from "../door.ts";
import { resultView } from "../results/outcome.ts";
import { idSchema, platformIdSchema } from "../schemas.ts";
import { agendaOf } from "./agenda.ts";
import { historyOf } from "./career.ts";
import { liveView, startPosition } from "./live-view.ts";
import { logOf, recordOf } from "./record.ts";
import { boardView, gameIn, gameWithId, latestGameIn } from "./views.ts";
import { watchList } from "./watching.ts";

const historyRequest = z.object({
  rivalId: platformIdSchema.optional(),
  page: z.int(),
  pageSize: z.int().min(1).max(100),
});
const moveNumber = z.int().min(0).optional();

export const LOOKING_REQUESTS = {
  game: query(gameWithId, idSchema),
  gameIn: query(gameIn, platformIdSchema),
  latestGameIn: query(latestGameIn, platformIdSchema),
  agenda: query(agendaOf),
  watchList: query(watchList, z.int()),
  board: query(boardView, idSchema),
  live: query(liveView, idSchema),
  startPosition: query(startPosition, idSchema),
  result: query(resultView, idSchema),
  log: query(logOf, idSchema, moveNumber, moveNumber),
  record: query(recordOf, idSchema),
  history: query(historyOf, historyRequest),
};
