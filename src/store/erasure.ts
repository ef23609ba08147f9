import { randomUUID } from "node:crypto";
import { ERASED_ID } from "../util/strings.ts";
import { OPEN } from "./games/matches.ts";
import type { Sql } from "./sql.ts";

/** An erased person's results stay, under an id that leads nowhere, because other people's ratings rest on them. */
export const ERASED_PREFIX = "erased-";

/** Knows every table in which a person or a server appears. Competitions see to their removals themselves. */
export class Erasure {
  constructor(private readonly sql: Sql) {}

  /** Removes a person's id and name everywhere but in `someSeats`, and leaves the games they played whole. */
  person(userId: string, mark: string): void {
    const { sql } = this;
    const alias = ERASED_PREFIX + randomUUID();
    sql.run("DELETE FROM people WHERE userId = ?", userId);
    sql.run("DELETE FROM matches WHERE hostId = ? AND purpose IS NOT NULL", userId);
    sql.run(`UPDATE matches SET hostId = NULL WHERE hostId = ? AND ${OPEN}`, userId);
    const open = `EXISTS (SELECT 1 FROM matches INDEXED BY open_matches WHERE id = matchId AND ${OPEN})`;
    sql.run(`UPDATE players SET userId = NULL, name = '' WHERE userId = ? AND ${open}`, userId);
    sql.run("UPDATE entrants SET userId = NULL, name = '' WHERE userId = ?", userId);
    for (const table of ["results", "ratings", "formerPlayers"]) {
      sql.run(`UPDATE ${table} SET userId = ?, name = '' WHERE userId = ?`, alias, userId);
    }
    for (const table of [
      "sessions",
      "seekers",
      "blocks",
      "plans",
      "notes",
      "holidays",
      "leagueMembers",
      "offers",
      "drafts",
      "puzzleResults",
      "shareConsents",
    ]) {
      sql.run(`DELETE FROM ${table} WHERE userId = ?`, userId);
    }
    sql.run("UPDATE customMaps SET authorId = NULL, author = NULL WHERE authorId = ?", userId);
    sql.run("UPDATE OR REPLACE removals SET userId = ? WHERE userId = ?", mark, userId);
    sql.run("UPDATE blocks SET blockedId = NULL, name = '' WHERE blockedId = ?", userId);
    sql.run("UPDATE proposals SET proposerId = ? WHERE proposerId = ?", ERASED_ID, userId);
    const scrub = (table: string, column: string, pattern: (id: string) => string): unknown =>
      sql.run(
        `UPDATE ${table} SET ${column} = replace(${column}, ?, ?) WHERE instr(${column}, ?)`,
        pattern(userId),
        pattern(ERASED_ID),
        pattern(userId),
      );
    for (const column of ["motion", "awaited", "agreed"]) scrub("proposals", column, JSON.stringify);
    scrub("outbox", "notice", JSON.stringify);
    scrub("outbox", "notice", (id) => `@${id}`);
  }

  /** Removes a person from up to `games` of the games before an id. It says whether there may be more. */
  someSeats(userId: string, before: number, games: number): boolean {
    const changes = [
      "UPDATE matches SET hostId = NULL WHERE hostId = ? AND id < ? LIMIT ?",
      "UPDATE players SET userId = NULL, name = '' WHERE userId = ? AND matchId < ? LIMIT ?",
    ].map((change) => this.sql.run(change, userId, before, games).changes);
    return changes.includes(games);
  }

  /** Deletes up to `games` of a server's games or, once few are left, everything. It says whether there is more. */
  someOfServer(guildId: string, games: number): boolean {
    for (const table of ["tournaments", "leagues"]) this.sql.run(`DELETE FROM ${table} WHERE guildId = ?`, guildId);
    const batch = "SELECT id FROM matches WHERE guildId = ? LIMIT ?";
    if (this.sql.run(`DELETE FROM matches WHERE id IN (${batch})`, guildId, games).changes === games) return true;
    for (const table of [
      "challenges",
      "seekers",
      "holidays",
      "ratings",
      "customMaps",
      "offers",
      "drafts",
      "cardSets",
      "puzzlePosts",
      "championRoles",
      "roleGrants",
      "outbox",
      "outages",
      "sessions",
      "servers",
    ]) {
      this.sql.run(`DELETE FROM ${table} WHERE guildId = ?`, guildId);
    }
    this.sql.run("UPDATE puzzleResults SET guildId = NULL WHERE guildId = ?", guildId);
    return false;
  }

  knownServers(): string[] {
    return this.sql.all<{ guildId: string }>("SELECT guildId FROM servers").map(({ guildId }) => guildId);
  }
}
