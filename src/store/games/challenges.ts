import type { Challenge } from "../../games/private/types.ts";
import { Rows, type Sql } from "../sql.ts";

export class Challenges {
  private readonly rows: Rows<Challenge>;

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(
      sql,
      "challenges",
      { id: "plain", guildId: "plain", endsAt: "plain", board: "plain", deal: "json", seat: "plain", seed: "plain" },
      ["id"],
    );
  }

  add(draft: Omit<Challenge, "id">): Challenge {
    return { ...draft, id: this.rows.add(draft) };
  }

  get(id: number): Challenge | undefined {
    return this.rows.one("id = ?", id);
  }

  /** Everyone's, in the order begun. The margin is null unless the game was played to its end within the week. */
  attempts({ id, seat, endsAt }: Challenge): { userId: string; name: string; margin: number | null }[] {
    return this.sql.all(
      `SELECT hostId AS userId, players.name,
              iif(ending = 'played' AND endedAt < ?, (seats -> seat ->> 'score') - (seats -> (1 - seat) ->> 'score'), NULL) AS margin
       FROM matches JOIN players ON players.matchId = id AND seat = ? LEFT JOIN gameFacts ON gameFacts.matchId = id
       WHERE purpose IS NOT NULL AND purpose ->> 'challengeId' = ? ORDER BY id`,
      endsAt,
      seat,
      id,
    );
  }

  /** A server's last challenge among those that end by `time`. */
  endingBy(guildId: string, time: number): Challenge | undefined {
    return this.rows.one("guildId = ? AND endsAt <= ? ORDER BY endsAt DESC", guildId, time);
  }
}
