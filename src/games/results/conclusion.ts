import type { Position } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { Match } from "../match/types.ts";
import { placingOf } from "./placing.ts";
import type { GameFacts } from "./types.ts";

/** Why the winners won. */
export type WinningReason =
  | "points"
  /** Level on points, with more contracts. */
  | "contracts"
  /** Level on points and contracts. */
  | "level"
  /** Nobody else was left. */
  | "walkover"
  /** Someone who was ahead forfeited. */
  | "forfeit"
  | "correction";

/** The one account of how a game ended, which every front end words. */
export type Conclusion =
  | { readonly kind: "cancelled" | "no-winner" }
  | { readonly kind: "solo"; readonly points: number }
  /** With `early`, a deadline ended it. */
  | { readonly kind: "won"; readonly winners: readonly Seat[]; readonly why: WinningReason; readonly early: boolean };

export function conclusionOf(match: Match, facts: GameFacts, position: Position): Conclusion {
  if (match.status === "cancelled") return { kind: "cancelled" };
  const { winners } = placingOf(facts);
  if (isSolo(match))
    return facts.ending === "played" ? { kind: "solo", points: must(facts.seats[0]).score } : { kind: "cancelled" };
  if (winners.length === 0) return { kind: "no-winner" };
  const early = facts.ending === "deadline" || (position.cutOff !== null && !match.purpose);
  return { kind: "won", winners, why: reasonOf(facts, winners), early };
}

function reasonOf(facts: GameFacts, winners: readonly Seat[]): WinningReason {
  if (placingOf({ ...facts, corrections: [] }).winners.join() !== winners.join()) return "correction";
  if (facts.ending === "walkover") return "walkover";
  const best = must(facts.seats[must(winners[0])]);
  const others = facts.seats.filter((_, seat) => !winners.includes(seat));
  if (others.some(({ rank }) => rank <= best.rank)) return "forfeit";
  if (winners.length > 1) return "level";
  return others.some(({ score }) => score === best.score) ? "contracts" : "points";
}
