import { must } from "../../engine/lists.ts";
import type { Rivalry } from "../../games/looking/types.ts";
import type { Member } from "../../games/people/types.ts";
import type { Sql } from "../sql.ts";

const FINISHED = `SELECT matchId AS id FROM results WHERE userId = ? AND guildId = ?
  UNION SELECT id FROM matches WHERE hostId = ? AND +guildId = ? AND purpose ->> 'kind' != 'puzzle' AND +status = 'over'`;
const SHARED = `FROM results AS own JOIN results AS other USING (matchId)
  WHERE own.userId = ? AND own.guildId = ? AND other.userId = ? AND own.seat != other.seat`;

/** Questions about the games that a person has behind them. */
export class Careers {
  constructor(private readonly sql: Sql) {}

  /** The ids of their finished games, the private ones too, or of those with one rival. The latest first. */
  finished({ guildId, userId }: Member, rivalId?: string): number[] {
    const [games, ...values] = rivalId
      ? [`SELECT matchId AS id ${SHARED}`, userId, guildId, rivalId]
      : [FINISHED, userId, guildId, userId, guildId];
    return this.sql
      .all<{ id: number }>(`SELECT id FROM matches WHERE id IN (${games}) ORDER BY endedAt DESC, id DESC`, ...values)
      .map(({ id }) => id);
  }

  rivalry({ guildId, userId }: Member, rivalId: string): Rivalry {
    const tally =
      "count(*) AS games, total(own.place < other.place) AS ahead, total(own.place > other.place) AS behind";
    return must(this.sql.all<Rivalry>(`SELECT ${tally} ${SHARED}`, userId, guildId, rivalId)[0]);
  }

  /** Their rating before their first rated game, and after each. */
  ratings({ guildId, userId }: Member): number[] {
    const rows = this.sql.all<{ ratingBefore: number; ratingAfter: number }>(
      `SELECT ratingBefore, ratingAfter FROM results
       WHERE userId = ? AND guildId = ? AND ratingAfter IS NOT NULL ORDER BY sequence`,
      userId,
      guildId,
    );
    return rows.flatMap(({ ratingBefore, ratingAfter }, n) => (n === 0 ? [ratingBefore, ratingAfter] : [ratingAfter]));
  }

  /** For each of their latest games with other people that is over for them: whether they left it. */
  departures({ guildId, userId }: Member, since: number, most: number): boolean[] {
    return this.sql
      .all<{ gone: number }>(
        `SELECT coalesce(forfeit IN ('resigned', 'timeouts', 'deserted'), 0) OR presence = 'away' AS gone
         FROM matches CROSS JOIN players ON matchId = id AND +userId = ?
         WHERE id IN (SELECT matchId FROM players WHERE userId = ?) AND +guildId = ? AND version > 0 AND createdAt >= ?
           AND (+status IN ('over', 'cancelled') OR forfeit IS NOT NULL)
           AND (SELECT count(*) FROM players AS it WHERE it.matchId = id AND it.level IS NULL) > 1
         ORDER BY id DESC LIMIT ?`,
        userId,
        userId,
        guildId,
        since,
        most,
      )
      .map(({ gone }) => gone === 1);
  }
}
