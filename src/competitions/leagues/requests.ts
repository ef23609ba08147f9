import { z } from "zod";
import type { Actor, World } from "../../games/index.ts";
import { change, idSchema, platformIdSchema, query, venueSchema } from "../../games/index.ts";
import { correctInLeague } from "../corrections.ts";
import { canUndo, interventionsIn } from "../interventions.ts";
import { overviewFor, selectionSchema } from "../pages.ts";
import { divisionSchema, leagueCorrectionSchema, markSchema, newLeagueSchema } from "../schemas.ts";
import { createLeague } from "./create.ts";
import { joinLeague, leaveLeague } from "./members.ts";
import { dropMember, endLeague, letMemberBack, startSeasonNow } from "./organising.ts";
import { findLeague } from "./records.ts";
import { divisionWithNumber, leagueWithId, listLeagues, seasonOf } from "./views.ts";

export const LEAGUE_REQUESTS = {
  list: query(listLeagues),
  league: query(leagueWithId, idSchema),
  // A season that has not begun is refused later, in words of its own.
  season: query(seasonOf, idSchema, z.int().optional()),
  division: query(divisionWithNumber, idSchema, z.int(), divisionSchema),
  overview: query(overviewFor("league"), idSchema, selectionSchema),
  join: change(joinLeague, idSchema),
  leave: change(leaveLeague, idSchema),
  canUndo: query(
    (world: World, actor: Actor, id: number) => canUndo(world, actor, findLeague(world, actor, id)),
    idSchema,
  ),
  // For organisers
  create: change(createLeague, venueSchema, newLeagueSchema),
  start: change(startSeasonNow, idSchema),
  drop: change(dropMember, idSchema, platformIdSchema),
  letBackIn: change(letMemberBack, idSchema, markSchema),
  correct: change(correctInLeague, idSchema, leagueCorrectionSchema),
  interventions: query(
    (world: World, actor: Actor, id: number) => interventionsIn(world, actor, findLeague(world, actor, id)),
    idSchema,
  ),
  end: change(endLeague, idSchema),
};
