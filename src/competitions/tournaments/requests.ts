import { z } from "zod";
import type { Actor, World } from "../../games/index.ts";
import { change, idSchema, platformIdSchema, query, someoneSchema, venueSchema } from "../../games/index.ts";
import { correctInTournament, takeBack } from "../corrections.ts";
import { hallOfFame } from "../honours/hall.ts";
import { championRole, setChampionRole } from "../honours/role.ts";
import { canUndo, interventionsIn } from "../interventions.ts";
import { overviewFor, selectionSchema } from "../pages.ts";
import { markSchema, newTournamentSchema, roundTimeSchema, tournamentCorrectionSchema } from "../schemas.ts";
import { titlesOn } from "../titles.ts";
import { createTournament } from "./create.ts";
import { findTournament, requireOrganiser } from "./entries.ts";
import {
  addEntrant,
  cancelTournament,
  dropEntrant,
  extendRound,
  letEntrantBack,
  replaceEntrant,
} from "./organising.ts";
import { checkLeaving, enter, leaveTournament, startTournament } from "./sign-up.ts";
import { entrantsOf, listTournaments, standingsIn, tablesOf, tournamentOfThread, tournamentWithId } from "./views.ts";

/** A league's division is a tournament too: its tables, its title and `takeBack` are asked for here. */
export const TOURNAMENT_REQUESTS = {
  list: query(listTournaments),
  tournament: query(tournamentWithId, idSchema),
  ofThread: query(tournamentOfThread, platformIdSchema),
  entrants: query(entrantsOf, idSchema),
  standings: query(standingsIn, idSchema, z.int().min(0).optional()),
  tables: query(tablesOf, idSchema),
  overview: query(overviewFor("tournament"), idSchema, selectionSchema),
  hallOfFame: query(hallOfFame),
  championRole: query(championRole),
  setChampionRole: change(setChampionRole, platformIdSchema.nullable(), platformIdSchema),
  titles: query(titlesOn, z.array(platformIdSchema).max(100).optional()),
  enter: change(enter, idSchema),
  checkLeaving: query(checkLeaving, idSchema),
  leave: change(leaveTournament, idSchema),
  canUndo: query(
    (world: World, actor: Actor, id: number) => canUndo(world, actor, findTournament(world, actor, id)),
    idSchema,
  ),
  // For organisers
  requireOrganiser: query(requireOrganiser),
  create: change(createTournament, venueSchema, newTournamentSchema),
  start: change(startTournament, idSchema),
  add: change(addEntrant, idSchema, someoneSchema),
  drop: change(dropEntrant, idSchema, platformIdSchema),
  letBackIn: change(letEntrantBack, idSchema, markSchema),
  replace: change(replaceEntrant, idSchema, platformIdSchema, someoneSchema),
  extend: change(extendRound, idSchema, roundTimeSchema),
  correct: change(correctInTournament, idSchema, tournamentCorrectionSchema),
  takeBack: change(takeBack, idSchema, idSchema),
  interventions: query(
    (world: World, actor: Actor, id: number) => interventionsIn(world, actor, findTournament(world, actor, id)),
    idSchema,
  ),
  cancel: change(cancelTournament, idSchema),
};
