import type { DowntimeCredit, Scope } from "../../games/clocks/types.ts";
import { inScope } from "../outages.ts";
import type { Sql } from "../sql.ts";
import { Rows } from "../sql.ts";
import { OPEN } from "./matches.ts";

export class DowntimeCredits {
  private readonly rows: Rows<DowntimeCredit>;

  constructor(private readonly sql: Sql) {
    const columns = { id: "plain", matchId: "plain", since: "plain", until: "plain", restored: "flag" } as const;
    this.rows = new Rows(sql, "pardons", columns, ["id"]);
  }

  /** One for every open game in the scope. */
  grant(scope: Scope, { since, until, restored }: Omit<DowntimeCredit, "id" | "matchId">): void {
    this.sql.run(
      `INSERT INTO pardons (matchId, since, until, restored) SELECT id, ?, ?, ? FROM matches INDEXED BY matches_by_guild
       WHERE ${OPEN} AND ${inScope("guildId")}`,
      since,
      until,
      Number(restored),
      scope,
      scope,
    );
  }

  /** The oldest of those that wait. */
  first(limit: number): DowntimeCredit[] {
    return this.rows.where("1 ORDER BY id LIMIT ?", limit);
  }

  of(matchId: number): DowntimeCredit[] {
    return this.rows.where("matchId = ? ORDER BY id", matchId);
  }

  remove({ id }: DowntimeCredit): void {
    this.rows.remove("id = ?", id);
  }
}
