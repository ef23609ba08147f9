import type { Position } from "../engine/game.ts";
import { must } from "../engine/lists.ts";
import { scoresOf } from "../engine/score.ts";
import type { Seat } from "../engine/vocabulary.ts";
import type { Conclusion } from "../games/index.ts";
import { wordConclusion } from "./conclusions.ts";
import { type Phrase, say, spaced } from "./phrase.ts";

const PARTS = ["contracts", "factories", "cities", "money", "headStart"] as const;

/** Why a game ended as it did, also where it was simply won on points. */
export function wordReason(conclusion: Conclusion, position: Position): Phrase | false {
  const { reason } = wordConclusion(conclusion, String);
  if (conclusion.kind !== "won" || conclusion.why !== "points") return reason;
  return spaced([wordMargin(position, must(conclusion.winners[0])), reason]);
}

/** For a win on points: the lead over the next best score, and the part of the score that gave most of it. */
export function wordMargin(position: Position, winner: Seat): Phrase {
  const scores = scoresOf(position);
  const own = must(scores[winner]);
  const next = must(scores.toSpliced(winner, 1).toSorted((a, b) => b.total - a.total)[0]);
  const leads = PARTS.map((part) => ({ part, lead: (own[part] ?? 0) - (next[part] ?? 0) }));
  const { part, lead } = must(leads.toSorted((a, b) => b.lead - a.lead)[0]);
  return say("end.margin", { points: own.total - next.total, lead, part: say(`end.part.${part}`) });
}
