import { type Account, accountOf } from "../../ai/coach/account.ts";
import type { Mistake } from "../../ai/review.ts";
import type { Order } from "../../engine/order.ts";
import { replay } from "../../engine/record.ts";
import type { SeatView } from "../../engine/view.ts";
import { seatView } from "../../engine/view.ts";
import { wholeRecord } from "../looking/record.ts";
import { objectionToReview } from "../looking/rights.ts";
import { findMatch } from "../match/audience.ts";
import { refused, refuseIf } from "../refusals.ts";
import type { Viewer, World } from "../world.ts";
import type { StoredReview } from "./types.ts";

export interface ReviewProgress {
  readonly status: StoredReview["status"];
  /** In percent. */
  readonly progress: number;
  /** How many of this server's reviews come first. */
  readonly ahead: number;
}

export interface MistakeView extends Mistake {
  /** What its player saw before the move. */
  readonly view: SeatView;
  readonly played: Order;
}

/** Its lists are empty until it is ready. */
export interface ReviewView extends ReviewProgress, Account {
  readonly mistakes: readonly MistakeView[];
}

/** A finished game's review. Asking for it the first time puts it in the queue, and so does `retry` after a failure. */
export function askForReview(world: World, viewer: Viewer, id: number, { retry } = { retry: false }): ReviewView {
  const { store } = world;
  const match = findMatch(world, viewer, id);
  refuseIf(objectionToReview(world, match));
  const stored = store.reviews.get(id);
  if (!stored || (retry && stored.status === "failed")) {
    const asked = { matchId: id, guildId: match.guildId, askedAt: world.now() };
    store.reviews.save({ ...asked, status: "waiting", progress: 0, parts: [], review: null });
  }
  const progress = reviewProgress(world, viewer, id);
  if (!stored?.review) return { ...progress, chances: [], lessons: [], stories: [], mistakes: [] };
  const record = wholeRecord(world, match);
  const { steps } = replay(record);
  const mistakes = stored.review.mistakes.flatMap((mistake): MistakeView[] => {
    const step = steps[mistake.move];
    return step ? [{ ...mistake, view: seatView(step.before, mistake.seat), played: step.move }] : [];
  });
  return { ...progress, ...accountOf(record, stored.review), mistakes };
}

export function reviewProgress(world: World, viewer: Viewer, id: number): ReviewProgress {
  const { reviews } = world.store;
  const stored = reviews.get(findMatch(world, viewer, id).id);
  if (!stored) throw refused({ code: "game.gone" });
  const { status, progress } = stored;
  return { status, progress, ahead: status === "waiting" && progress === 0 ? reviews.ahead(stored) : 0 };
}
