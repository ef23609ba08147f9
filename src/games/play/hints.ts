import type { Choice } from "../../ai/levels.ts";
import { normalChoice } from "../../ai/normal.ts";
import { WEIGHTS } from "../../ai/weights.ts";
import { isSolo } from "../../engine/rules.ts";
import { findMatch } from "../matches.ts";
import { refused } from "../refusals.ts";
import type { Actor, GameRef, World } from "../world.ts";
import { questionFor } from "./opponents.ts";
import { prepareMove } from "./player-view.ts";

/** A move that the AI would make in this person's place. */
export function hint(world: World, actor: Actor, ref: GameRef): Promise<Choice> {
  const player = prepareMove(world, actor, ref);
  if (!player.mayHint) throw refused({ code: "hint.rated" });
  const { view } = player;
  // Many first moves are about as good. A beginner is best served by the one that the help describes.
  if (!view.links.some(({ seat }) => seat === view.seat)) {
    return Promise.resolve(normalChoice(view, { ...WEIGHTS, track: 100 }));
  }
  // `hard` searches for a win against rivals, which is not what a solo player is after.
  return world.think(questionFor(world, findMatch(world, actor, ref.id), isSolo(view) ? "normal" : "hard", view));
}
