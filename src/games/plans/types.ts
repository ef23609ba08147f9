import type { Order } from "../../engine/order.ts";
import type { Refusal } from "../../engine/outcome.ts";
import type { Heading } from "../../planning/drafts/track.ts";

export interface PlannedStep {
  readonly order: Order;
  readonly heading?: Heading;
  /** What it cost when it was planned. */
  readonly price: number;
}

/** Why a plan cannot be played. Steps count from 0. It is stored, so add codes and facts, and change none. */
export type PlanFault =
  | { readonly code: "plan.last-round" }
  | { readonly code: "plan.dearer"; readonly step: number; readonly price: number; readonly planned: number }
  | { readonly code: "plan.illegal"; readonly step: number; readonly reason: Refusal | null };

export type PlanOutcome = PlanFault | { readonly code: "plan.played" };

export interface Plan {
  readonly matchId: number;
  readonly userId: string;
  readonly steps: readonly PlannedStep[];
  /** The last round had begun when it was made. */
  readonly lastRound: boolean;
  /** Set when its turn has come, after which it is never played. */
  readonly outcome: PlanOutcome | null;
}

export interface Note {
  readonly matchId: number;
  readonly userId: string;
  readonly text: string;
}
