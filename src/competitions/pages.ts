// A tournament or a league, where either will do.

import { z } from "zod";
import type { Audience, Viewer, World } from "../games/index.ts";
import type { Competition } from "./admission.ts";
import { maySee, peopleIn, placeOf } from "./audience.ts";
import { type Overview, overviewOf, type Selection } from "./overview.ts";
import { refused } from "./refusals.ts";

export interface CompetitionRef {
  readonly kind: "tournament" | "league";
  readonly id: number;
}

const ordinal = z.int().min(1).max(100_000).optional();
export const selectionSchema = z.object({ round: ordinal, season: ordinal, division: ordinal });

/** A league's division is found only through its league. */
export function findCompetition({ store }: World, { kind, id }: CompetitionRef): Competition | undefined {
  if (kind === "league") return store.leagues.get(id);
  const tournament = store.tournaments.get(id);
  return tournament?.division ? undefined : tournament;
}

export function seenCompetition(world: World, viewer: Viewer, ref: CompetitionRef): Competition {
  const competition = findCompetition(world, ref);
  if (!competition || !maySee(world, viewer, competition)) throw refused({ code: `${ref.kind}.gone` });
  return competition;
}

export function competitionAudience(world: World, ref: CompetitionRef): Audience | undefined {
  const competition = findCompetition(world, ref);
  if (!competition) return undefined;
  return { guildId: competition.guildId, place: placeOf(competition), players: peopleIn(world, competition) };
}

/** The request for one kind's overview. */
export function overviewFor(
  kind: CompetitionRef["kind"],
): (world: World, viewer: Viewer, id: number, wanted: Selection) => Overview {
  return (world, viewer, id, wanted) =>
    overviewOf(world, seenCompetition(world, viewer, { kind, id }), wanted, ({ userId, name }) => ({ userId, name }));
}
