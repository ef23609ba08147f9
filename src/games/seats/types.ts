import type { Seat } from "../../engine/vocabulary.ts";

export type Motion =
  | { readonly kind: "pause" | "resume" | "cancel" }
  | { readonly kind: "clock"; readonly clock: number | null }
  /** With `whileAway`, another player made the offer, and it stands only while the AI keeps the seat. */
  | { readonly kind: "replace"; readonly seat: Seat; readonly from: string | null; readonly whileAway?: boolean };

/** `lapsed`: nobody answered in time. `moot`: the game has moved past it. */
export type Verdict = "carried" | "refused" | "withdrawn" | "lapsed" | "moot";

export interface Proposal {
  readonly id: number;
  readonly matchId: number;
  readonly proposerId: string;
  readonly madeAt: number;
  readonly round: number;
  readonly motion: Motion;
  /** The people who have yet to agree. */
  readonly awaited: readonly string[];
  readonly agreed: readonly string[];
  /** Null while it is open. */
  readonly outcome: Verdict | null;
  readonly postId: string | null;
}

export interface FormerPlayer {
  readonly matchId: number;
  readonly userId: string;
  readonly seat: Seat;
  readonly name: string;
  /** Held the seat at the start, and so answers for it in the ratings. */
  readonly original: boolean;
  /** For someone who had their data erased: a salted hash of their id, kept only until the game ends. */
  readonly mark: string | null;
}
