import type { Holiday } from "../../games/clocks/types.ts";
import type { Sql } from "../sql.ts";
import { Rows } from "../sql.ts";

export class Holidays {
  private readonly rows: Rows<Holiday>;

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(
      sql,
      "holidays",
      { guildId: "plain", userId: "plain", since: "plain", until: "plain", cutShort: "flag" },
      ["userId", "guildId", "since"],
    );
  }

  current(guildId: string, userId: string | null, now: number): Holiday | undefined {
    // Without the time in it, the query is the same throughout a request, and is run once.
    return userId === null ? undefined : this.ofPerson(userId).find((it) => it.guildId === guildId && it.until > now);
  }

  ofPerson(userId: string): Holiday[] {
    return this.rows.where("userId = ? ORDER BY since", userId);
  }

  save(holiday: Holiday): void {
    this.rows.put(holiday);
  }

  /** After the system clock was put back by `by`. Only what was dated by the wrong clock moves: a holiday ends on its date. */
  putBack(now: number, by: number): void {
    this.sql.run(
      "UPDATE holidays SET until = max(since, until - ?) WHERE cutShort AND since <= ? AND until > ?",
      by,
      now,
      now,
    );
    this.sql.run("UPDATE OR REPLACE holidays SET since = since - ?, until = until - ? WHERE since > ?", by, by, now);
  }
}
