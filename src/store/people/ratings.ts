import type { Rating } from "../../ratings/types.ts";
import { ERASED_PREFIX } from "../erasure.ts";
import type { Sql } from "../sql.ts";
import { Rows } from "../sql.ts";

/** What is shown before a first rated game. */
export const NEW_RATING = 1000;

/** Each person's latest rating in each server. */
export class Ratings {
  private readonly rows: Rows<Rating>;

  constructor(sql: Sql) {
    this.rows = new Rows(
      sql,
      "ratings",
      {
        guildId: "plain",
        userId: "plain",
        name: "plain",
        mu: "plain",
        sigma: "plain",
        rating: "plain",
        games: "plain",
      },
      ["guildId", "userId"],
    );
  }

  get(guildId: string, userId: string): Rating | undefined {
    return this.rows.one("guildId = ? AND userId = ?", guildId, userId);
  }

  ofPerson(userId: string): Rating[] {
    return this.rows.where("userId = ?", userId);
  }

  save(rating: Rating): void {
    this.rows.put(rating);
  }

  leaderboard(guildId: string): Rating[] {
    return this.rows.where(
      `guildId = ? AND userId NOT LIKE '${ERASED_PREFIX}%' ORDER BY rating DESC, games DESC, userId`,
      guildId,
    );
  }
}
