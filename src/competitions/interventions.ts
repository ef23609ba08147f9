import type { Actor, World } from "../games/index.ts";
import { type Competition, isLeague, removalsFor } from "./admission.ts";
import type { CorrectionView } from "./corrections.ts";
import { correctionView, latestAtEachTable } from "./corrections.ts";
import { isOrganiser, requireOrganiser } from "./tournaments/entries.ts";
import type { TableCorrection } from "./tournaments/types.ts";
import type { Removal } from "./types.ts";

/** What organisers have done in a tournament or a league, and can undo. */
export interface Interventions {
  readonly removals: readonly Removal[];
  /** The last one at each of the most recently corrected tables, newest first. */
  readonly corrections: readonly CorrectionView[];
}

const MOST_CORRECTIONS = 25;

export function interventionsIn(world: World, actor: Actor, competition: Competition): Interventions {
  requireOrganiser(world, actor);
  const latest = latestAtEachTable(correctionsIn(world, competition)).slice(0, MOST_CORRECTIONS);
  return {
    removals: removalsFor(world, competition).from(competition.id),
    corrections: latest.map((correction) => correctionView(world, correction)),
  };
}

/** Whether someone is an organiser, and has anything to undo. */
export function canUndo(world: World, actor: Actor, competition: Competition): boolean {
  if (!isOrganiser(world, actor)) return false;
  return (
    correctionsIn(world, competition).length > 0 || removalsFor(world, competition).from(competition.id).length > 0
  );
}

function correctionsIn({ store: { tournaments } }: World, competition: Competition): TableCorrection[] {
  return isLeague(competition)
    ? tournaments.leagueCorrections(competition.id)
    : tournaments.corrections(competition.id);
}
