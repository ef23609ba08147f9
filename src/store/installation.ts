import { createHash } from "node:crypto";
import { BACKUP_MARK } from "./database.ts";
import { OPEN } from "./games/matches.ts";
import type { Sql } from "./sql.ts";

/** More games, and changes to one, than can have been lost with a backup. */
const LEAP = 10_000;

/** What the database knows of the installation itself. */
export class Installation {
  constructor(private readonly sql: Sql) {}

  /** A short name that this database and its copies share with no other. */
  tag(): string {
    const key = JSON.stringify(this.sql.all("SELECT key FROM blockKey"));
    return createHash("sha256").update(key).digest("hex").slice(0, 6);
  }

  /** The server in which the commands were last registered: null for all, and undefined if that is not known. */
  commandScope(): string | null | undefined {
    return this.sql.all<{ guildId: string | null }>("SELECT guildId FROM commandScope")[0]?.guildId;
  }

  setCommandScope(guildId: string | null): void {
    this.sql.run("INSERT OR REPLACE INTO commandScope VALUES (1, ?)", guildId);
  }

  /** True once, after a backup was put in place. Buttons that were posted since it was made are then made to fit nothing. */
  noteRestore(): boolean {
    const { sql } = this;
    if (sql.number("SELECT 1 FROM sqlite_schema WHERE name = ?", BACKUP_MARK) === undefined) return false;
    sql.run(`DROP TABLE ${BACKUP_MARK}`);
    sql.run(
      "UPDATE sqlite_sequence SET seq = seq + ? WHERE name IN ('matches', 'proposals', 'tournaments', 'leagues', 'corrections')",
      LEAP,
    );
    sql.run(`UPDATE matches SET version = version + ? WHERE version > 0 AND ${OPEN}`, LEAP);
    return true;
  }
}
