import type { Position } from "../engine/game.ts";
import { leadOf } from "../engine/lead.ts";
import { must } from "../engine/lists.ts";
import type { Conclusion } from "../games/index.ts";
import { wordConclusion } from "./conclusions.ts";
import { type Phrase, say, spaced } from "./phrase.ts";

/** Why a game ended as it did, also where it was simply won on points. */
export function wordReason(conclusion: Conclusion, position: Position): Phrase | false {
  const { reason } = wordConclusion(conclusion, String);
  if (conclusion.kind !== "won" || conclusion.why !== "points") return reason;
  const { points, part, pointsInPart } = leadOf(position, must(conclusion.winners[0]));
  return spaced([say("end.margin", { points, lead: pointsInPart, part: say(`end.part.${part}`) }), reason]);
}
