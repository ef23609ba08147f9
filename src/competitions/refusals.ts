import type { DeckTooSmall } from "../formats/problems.ts";
import { Refused } from "../games/index.ts";

export type TournamentRefusal =
  | { code: "tournament.gone" | "tournament.ended" | "tournament.started" | "tournament.already-in" }
  | { code: "tournament.name-taken" | "tournament.no-deadline" | "tournament.organisers-only" | "typed.start-unclear" }
  | { code: "tournament.not-entered" | "tournament.is-entered" | "tournament.no-result"; userId: string }
  | { code: "tournament.too-many" | "tournament.full"; limit: number }
  | {
      code: "tournament.last-round" | "tournament.knockout-begun" | "tournament.behind-forfeit" | "tournament.moved-on";
    }
  | { code: "tournament.too-few"; least: number }
  | { code: "tournament.is-league" | "league.gone" | "league.has-ended" | "league.already-in" | "league.not-in" }
  | { code: "league.name-taken" | "league.running" | "league.no-such-season" }
  | { code: "league.full" | "league.too-many" | "league.no-such-division"; limit: number }
  | { code: "league.too-many-threads"; threads: number; limit: number; members: number }
  | { code: "league.which-table"; tables: readonly number[] }
  | { code: "tournament.no-such-place"; seats: number }
  | { code: "league.too-few"; least: number; members: number }
  | {
      code:
        | "correction.no-change"
        | "correction.gone"
        | "correction.superseded"
        | "correction.unfinished"
        | "removal.own"
        | "removal.lifted";
    }
  | { code: "correction.not-here" | "removal.theirs" | "league.no-member"; userId: string }
  | DeckTooSmall;

export function refused(refusal: TournamentRefusal): Refused<TournamentRefusal> {
  return new Refused(refusal);
}
