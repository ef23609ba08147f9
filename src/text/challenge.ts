import type { Attempt } from "../games/index.ts";
import type { Phrase } from "./phrase.ts";
import { bold, dotted, say, spaced } from "./phrase.ts";

export function attemptLine({ place, name, margin }: Attempt, own: boolean): Phrase {
  return dotted([
    spaced([margin === null ? "–" : say("place", { place }), own ? bold(spaced([name, "◀"])) : name]),
    margin === null ? say("challenge.unfinished") : bold(say("challenge.margin", { margin })),
  ]);
}
