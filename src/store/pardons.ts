import { OPEN } from "./matches.ts";
import type { Scope } from "./outages.ts";
import { inScope } from "./outages.ts";
import type { Sql } from "./sql.ts";
import { Rows } from "./sql.ts";

/** A spell in which nobody could move, and which has yet to be given back to one game. */
export interface Pardon {
  /** Counts from 1 among those that wait. */
  readonly id: number;
  readonly matchId: number;
  readonly since: number;
  readonly until: number;
  /** The database is a backup, so the game may have gone on in its channel. */
  readonly restored: boolean;
}

export class Pardons {
  private readonly rows: Rows<Pardon>;

  constructor(private readonly sql: Sql) {
    const columns = { id: "plain", matchId: "plain", since: "plain", until: "plain", restored: "flag" } as const;
    this.rows = new Rows(sql, "pardons", columns, ["id"]);
  }

  /** One for every open game in the scope. */
  grant(scope: Scope, { since, until, restored }: Omit<Pardon, "id" | "matchId">): void {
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
  first(limit: number): Pardon[] {
    return this.rows.where("1 ORDER BY id LIMIT ?", limit);
  }

  of(matchId: number): Pardon[] {
    return this.rows.where("matchId = ? ORDER BY id", matchId);
  }

  remove({ id }: Pardon): void {
    this.rows.remove("id = ?", id);
  }
}
