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

  constructor(sql: Sql) {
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

  /** A server's last challenge among those that end by `time`. */
  endingBy(guildId: string, time: number): Challenge | undefined {
    return this.rows.one("guildId = ? AND endsAt <= ? ORDER BY endsAt DESC", guildId, time);
  }
}
