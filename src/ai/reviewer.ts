import { type ReviewPart, type ReviewTask, runReviewTask } from "./review.ts";

/** The entry of a worker that reviews games, one task at a time. */
export default function review(task: ReviewTask): ReviewPart {
  return runReviewTask(task);
}
