import { z } from "zod";
import { change, query } from "../door.ts";
import { idSchema } from "../schemas.ts";
import { askForReview, reviewProgress } from "./reviews.ts";

export const REVIEW_REQUESTS = {
  review: change(askForReview, idSchema, z.object({ retry: z.boolean() }).optional()),
  reviewProgress: query(reviewProgress, idSchema),
};
