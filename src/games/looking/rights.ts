import { isNewer, isSolo } from "../../engine/rules.ts";
import { hasEnded } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import { sealedUntil } from "../private/chance.ts";
import type { GameRefusal } from "../refusals.ts";
import type { World } from "../world.ts";

// What may be done with a game once it has ended. Views offer it, and requests insist on it.

/** The record shows hands and the deck. */
export function objectionToRecord(world: World, match: Match): GameRefusal | undefined {
  if (isNewer(match.rules)) return { code: "game.newer-rules" };
  if (match.purpose?.kind === "puzzle") return { code: "puzzle.no-record" };
  if (!hasEnded(match)) return { code: "history.not-yet" };
  if (match.version === 0) return { code: "game.not-started" };
  const at = sealedUntil(world, match);
  return at === null ? undefined : { code: "challenge.sealed", at };
}

/** It holds for Try it too, which plays on from a review. */
export function objectionToReview(world: World, match: Match): GameRefusal | undefined {
  const objection = objectionToRecord(world, match);
  if (objection) return objection;
  if (isSolo(match)) return { code: "review.solo" };
  if (match.purpose?.kind === "lesson") return { code: "review.lesson" };
  return match.status === "over" ? undefined : { code: "review.unfinished" };
}
