import type { StoredReview } from "../../games/reviews/types.ts";
import { Rows, type Sql } from "../sql.ts";

export class Reviews {
  private readonly rows: Rows<StoredReview>;

  constructor(
    private readonly sql: Sql,
    private readonly onSave: (matchId: number) => void,
  ) {
    this.rows = new Rows(
      sql,
      "reviews",
      {
        matchId: "plain",
        guildId: "plain",
        status: "plain",
        askedAt: "plain",
        progress: "plain",
        parts: "json",
        review: "json",
      },
      ["matchId"],
    );
  }

  get(matchId: number): StoredReview | undefined {
    return this.rows.one("matchId = ?", matchId);
  }

  save(review: StoredReview): void {
    this.rows.put(review);
    this.onSave(review.matchId);
  }

  /** The review to work on. Servers take turns, in the order of their ids, and each has its oldest done first. */
  next(lastServer: string): StoredReview | undefined {
    return this.rows.one("status = 'waiting' ORDER BY guildId <= ?, guildId, askedAt, matchId", lastServer);
  }

  /** How many of its server's reviews come before one. */
  ahead({ guildId, askedAt, matchId }: StoredReview): number {
    const earlier = "status = 'waiting' AND guildId = ? AND (askedAt, matchId) < (?, ?)";
    return this.sql.number(`SELECT count(*) FROM reviews WHERE ${earlier}`, guildId, askedAt, matchId) ?? 0;
  }
}
