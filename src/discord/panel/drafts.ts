import { isHex } from "../../engine/hex.ts";
import type { Placement } from "../../engine/move.ts";
import { PREFERENCES, type Preference } from "../../planning/routes.ts";
import { Denial } from "../../text/denial.ts";
import { say } from "../../text/phrase.ts";

// Placements that a player has chosen but not confirmed travel inside the controls: `A1-B1-C1+C1-D2`.
// Three hexes are a lay from, on and to; two are a swap on and to; one is a lift.

export function writeDraft(steps: readonly Placement[]): string {
  const hexesOf = (step: Placement): string[] => {
    if ("lay" in step) return [step.from, step.lay, step.to];
    return "swap" in step ? [step.swap, step.to] : [step.lift];
  };
  return steps.map((step) => hexesOf(step).join("-")).join("+");
}

export function readDraft(draft = ""): Placement[] {
  if (draft === "") return [];
  return draft.split("+").map((step) => {
    const hexes = step.split("-");
    const [first, second, third] = hexes;
    if (!first || hexes.length > 3 || !hexes.every(isHex)) throw new Denial(say("reply.unknown"));
    if (!second) return { lift: first };
    return third ? { lay: second, from: first, to: third } : { swap: first, to: second };
  });
}

export function readPreference(arg: string | undefined): Preference {
  return PREFERENCES.find((preference) => preference === arg) ?? "cheapest";
}
