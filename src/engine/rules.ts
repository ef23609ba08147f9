import type { Mode } from "./vocabulary.ts";

/** Rises when a ruling changes. The engine then goes by a game's own version, so that old games still replay. */
export const RULES_VERSION = 1;

/** The rules that one game is played by. It keeps them for life; a house rule is one more field. */
export interface Rules {
  readonly version: number;
  readonly mode: Mode;
  /** The fair start: points that each seat has from the beginning. */
  readonly headStart?: readonly number[];
}

export function makeRules(mode: Mode = "standard"): Rules {
  return { version: RULES_VERSION, mode };
}

/** Whether these rules come from a later program than this one, which cannot know how they differ. */
export function isNewer({ version }: Pick<Rules, "version">): boolean {
  return version > RULES_VERSION;
}

export function isSolo({ rules }: { readonly rules: Rules }): boolean {
  return rules.mode === "solo";
}
