import type { Dice } from "../../engine/dice.ts";
import { seededDice } from "../../engine/dice.ts";
import type { Match } from "../match/types.ts";
import type { World } from "../world.ts";
import type { Challenge } from "./types.ts";

// Everyone who plays a challenge meets the same chance, and so the same answers to the same moves.

export function challengeOf({ store }: World, { purpose }: Match): Challenge | undefined {
  return purpose?.kind === "challenge" ? store.challenges.get(purpose.challengeId) : undefined;
}

/** The same position gets the same answer from an opponent, so a hint does not change when it is asked for again. */
export function seedFor(world: World, match: Match): number {
  return (challengeOf(world, match)?.seed ?? match.id * 1000) + match.progress.moves;
}

export function diceFor(world: World, match: Match): Dice {
  return match.purpose?.kind === "challenge" ? seededDice(~seedFor(world, match)) : world.dice;
}

export function sealedUntil(world: World, match: Match): number | null {
  const endsAt = challengeOf(world, match)?.endsAt ?? 0;
  return endsAt > world.now() ? endsAt : null;
}
