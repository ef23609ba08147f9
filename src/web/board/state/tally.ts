import type { Position } from "../../../engine/game.ts";
import { must } from "../../../engine/lists.ts";
import { type Score, scoresOf } from "../../../engine/score.ts";
import type { Seat } from "../../../engine/vocabulary.ts";
import type { Conclusion } from "../../../games/index.ts";

export type Part = Exclude<keyof Score, "total">;

/** The parts of a game's scores, in the order in which they are told. */
export function partsOf({ rules }: Position): Part[] {
  return [...(rules.headStart ? (["headStart"] as const) : []), "contracts", "factories", "cities", "money"];
}

/** How far a lone winner on points is ahead of the next, and the part that gave the most of that lead. */
export interface Lead {
  readonly runnerUp: Seat;
  readonly points: number;
  readonly part: Part;
}

export function leadOf(position: Position, conclusion: Conclusion): Lead | undefined {
  if (conclusion.kind !== "won" || conclusion.why !== "points") return undefined;
  const scores = scoresOf(position);
  const winner = must(conclusion.winners[0]);
  const others = [...scores.keys()].filter((seat) => seat !== winner);
  const runnerUp = must(others.toSorted((a, b) => must(scores[b]).total - must(scores[a]).total)[0]);
  const ahead = (part: keyof Score): number => (scores[winner]?.[part] ?? 0) - (scores[runnerUp]?.[part] ?? 0);
  const part = must(partsOf(position).toSorted((a, b) => ahead(b) - ahead(a))[0]);
  return { runnerUp, points: ahead("total"), part };
}

/** Whether the points decided, so that counting them up leads to the result. */
export function isDecidedByCount(conclusion: Conclusion): boolean {
  return conclusion.kind === "won" ? ["points", "contracts", "level"].includes(conclusion.why) : true;
}
