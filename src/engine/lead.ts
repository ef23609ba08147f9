import type { Position } from "./game.ts";
import { maxBy, must } from "./lists.ts";
import { type Score, scoresOf } from "./score.ts";
import type { Seat } from "./vocabulary.ts";

export type Part = Exclude<keyof Score, "total">;

/** The parts of a game's scores, in the order in which they are told. */
export function partsOf({ rules }: Position): Part[] {
  return [...(rules.headStart ? (["headStart"] as const) : []), "contracts", "factories", "cities", "money"];
}

/** How far a seat is ahead of the best of the others, and the part that gave the most of that lead. */
export interface Lead {
  readonly runnerUp: Seat;
  readonly points: number;
  readonly part: Part;
  readonly pointsInPart: number;
}

export function leadOf(position: Position, winner: Seat): Lead {
  const scores = scoresOf(position);
  const others = [...scores.keys()].filter((seat) => seat !== winner);
  const runnerUp = must(maxBy(others, (seat) => must(scores[seat]).total));
  const ahead = (part: keyof Score): number => (scores[winner]?.[part] ?? 0) - (scores[runnerUp]?.[part] ?? 0);
  const part = must(maxBy(partsOf(position), ahead));
  return { runnerUp, points: ahead("total"), part, pointsInPart: ahead(part) };
}
