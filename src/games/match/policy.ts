import type { Policy } from "./types.ts";

export const CASUAL: Policy = {
  selfGoverned: true,
  waitsForPeople: true,
  limited: true,
  allowance: null,
  overtime: false,
};

/** For a game that others are waiting for, and that must end on time. */
export function supervised(allowance: number): Policy {
  return { selfGoverned: false, waitsForPeople: false, limited: false, allowance, overtime: false };
}

/** Nobody waits for a private game, so it has no votes and never expires. */
export const PRIVATE: Policy = { ...CASUAL, selfGoverned: false, waitsForPeople: false, limited: false };
