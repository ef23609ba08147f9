import type { Setup } from "../engine/setup.ts";
import type { Seat } from "../engine/vocabulary.ts";
import { Rows, type Sql } from "./sql.ts";

/** All of a game's chance that is rolled before its first move. */
export type Deal = Pick<Setup, "tiles" | "spare" | "deck">;

/** One server's deal for one week. */
export interface Challenge {
  readonly id: number;
  readonly guildId: string;
  readonly endsAt: number;
  readonly board: string;
  readonly deal: Deal;
  /** The person's place in turn order. */
  readonly seat: Seat;
  /** For the opponent, and for cards that are drawn out of a hand. */
  readonly seed: number;
}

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
