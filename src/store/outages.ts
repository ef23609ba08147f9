import type { Sql } from "./sql.ts";

/** A condition on the server that an SQL expression gives. It takes the scope twice. */
export function inScope(guildId: string): string {
  return `iif(? IS NULL, ${isAvailable(guildId)}, ${guildId} = ?)`;
}

export function isAvailable(guildId: string): string {
  return `coalesce(${guildId}, '') NOT IN (SELECT outages.guildId FROM outages)`;
}

/** The servers that Discord has reported as unavailable. */
export class Outages {
  constructor(private readonly sql: Sql) {}

  begin(guildId: string, since: number): void {
    this.sql.run("INSERT OR IGNORE INTO outages VALUES (?, ?)", guildId, since);
  }

  /** Returns when it began, if there was one. */
  end(guildId: string): number | undefined {
    return this.sql.number("DELETE FROM outages WHERE guildId = ? RETURNING since", guildId);
  }
}
