import type { GameMap } from "../../../engine/vocabulary.ts";
import { hexesOf, type Problem, type Warning } from "../../../formats/problems.ts";
import type { MapPicture } from "../../../render/picture.ts";
import { bullet, lines, type Phrase, say, small, spaced } from "../../../text/phrase.ts";
import { wordProblem } from "../../../text/problems.ts";
import { asPlain } from "../../../text/wording.ts";
import type { Request } from "../../request.ts";
import type { Screen } from "../../screen.ts";

const MOST_PROBLEMS_SHOWN = 10;
const MOST_WARNINGS_SHOWN = 4;

interface Findings {
  readonly problems: readonly Problem[];
  readonly warnings: readonly Warning[];
}

export function markedMap(map: GameMap, { problems, warnings }: Findings): MapPicture {
  return { kind: "map", map, faults: problems.flatMap(hexesOf), warnings: warnings.flatMap(hexesOf) };
}

/** Every mistake at once: what does not fit in the message comes as a file. */
export function problemsScreen({ language }: Request, title: Phrase, problems: readonly Problem[]): Screen {
  const worded = problems.map(wordProblem);
  const many = problems.length > MOST_PROBLEMS_SHOWN;
  return {
    text: lines([title, ...worded.slice(0, MOST_PROBLEMS_SHOWN).map(bullet)]),
    download: many ? { name: "problems.txt", content: asPlain(lines(worded), language) } : undefined,
  };
}

/** The first few, mistakes before warnings. */
export function wordFindings({ problems, warnings }: Findings): Phrase[] {
  const all = [
    ...problems.map((it) => spaced(["❌", wordProblem(it)])),
    ...warnings.map((it) => spaced(["⚠️", wordProblem(it)])),
  ];
  const more = all.length - MOST_WARNINGS_SHOWN;
  return [...all.slice(0, MOST_WARNINGS_SHOWN), ...(more > 0 ? [small(say("map.more-findings", { more }))] : [])];
}
