import { isNewer } from "../../engine/rules.ts";
import { refused } from "../refusals.ts";
import type { Match } from "./types.ts";

export function isUnderWay({ status }: Pick<Match, "status">): boolean {
  return status === "playing" || status === "paused";
}

export function hasEnded({ status }: Pick<Match, "status">): boolean {
  return status === "over" || status === "cancelled";
}

export function requireUnderWay(match: Match): void {
  if (hasEnded(match) && match.purpose?.kind === "puzzle") throw refused({ code: "puzzle.try-over" });
  if (!isUnderWay(match)) throw refused({ code: match.status === "lobby" ? "game.not-started" : "game.ended" });
}

export function requireKnownRules({ rules }: Match): void {
  if (isNewer(rules)) throw refused({ code: "game.newer-rules" });
}
