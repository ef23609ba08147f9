import type { StoredReviewData } from "../../ai/coach/account.ts";
import type { ReviewPart } from "../../ai/review.ts";

/** A game's review, from the moment that someone asks for it. */
export interface StoredReview {
  readonly matchId: number;
  readonly guildId: string;
  readonly status: "waiting" | "ready" | "failed";
  readonly askedAt: number;
  /** In percent. */
  readonly progress: number;
  /** The work so far, so that a restart loses none. */
  readonly parts: readonly ReviewPart[];
  readonly review: StoredReviewData | null;
}
