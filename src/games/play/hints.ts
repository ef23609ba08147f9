import type { Difference } from "../../ai/coach/differences.ts";
import { hintReasons } from "../../ai/coach/hints.ts";
import type { Choice } from "../../ai/levels.ts";
import type { Reason } from "../../ai/reasons.ts";
import { reasonsFor } from "../../ai/reasons.ts";
import { isSolo } from "../../engine/rules.ts";
import { findMatch } from "../match/audience.ts";
import { refused } from "../refusals.ts";
import type { Actor, GameRef, World } from "../world.ts";
import { questionFor } from "./opponents.ts";
import { objectionToHint, prepareMove } from "./player-view.ts";

export interface Hint extends Choice {
  readonly reasons: readonly Reason[];
  /** What its turn has over taking money. */
  readonly differences: readonly Difference[];
}

/** The move that `expert` would make in this person's place, and why. */
export function hint(world: World, actor: Actor, ref: GameRef): Promise<Hint> {
  const { view } = prepareMove(world, actor, ref);
  const match = findMatch(world, actor, ref.id);
  const objection = objectionToHint(match);
  if (objection) throw refused(objection);
  // `expert` searches for a win against rivals, which is not what a solo player is after.
  const question = questionFor(world, match, isSolo(view) ? "normal" : "expert", view);
  return world
    .think(question)
    .then((choice) => ({ ...choice, reasons: reasonsFor(view, choice), differences: hintReasons(view, choice) }));
}
