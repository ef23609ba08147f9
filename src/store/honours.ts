import type { ChampionRole, Grant, RecordKind, ServerRecord } from "../competitions/honours/types.ts";
import { HAS_TITLE } from "./competitions/tournaments.ts";
import { FULL_LENGTH } from "./games/results.ts";
import { Rows, type Sql } from "./sql.ts";

const FIGURES: Readonly<Record<Exclude<RecordKind, "titles">, string>> = {
  rating: "max(ratingAfter)",
  score: `max(score) FILTER (WHERE ${FULL_LENGTH})`,
  wins: "sum(won)",
  games: "count(*)",
};

export class Honours {
  private readonly roles: Rows<ChampionRole>;
  private readonly grants: Rows<Grant>;

  constructor(private readonly sql: Sql) {
    this.roles = new Rows(
      sql,
      "championRoles",
      { guildId: "plain", roleId: "plain", moderatorId: "plain", channelId: "plain", trouble: "plain" },
      ["guildId"],
    );
    this.grants = new Rows(sql, "roleGrants", { guildId: "plain", userId: "plain", roleId: "plain", erased: "flag" }, [
      "guildId",
      "userId",
      "roleId",
    ]);
  }

  /** Each person's best figures in a server's rated games. Those who had their data erased are left out. */
  figures(
    guildId: string,
  ): (Pick<ServerRecord["holders"][number], "name"> & Record<keyof typeof FIGURES, number | null>)[] {
    const columns = Object.entries(FIGURES).map(([kind, figure]) => `${figure} AS ${kind}`);
    return this.sql.all(
      `SELECT (SELECT name FROM ratings WHERE ratings.guildId = ? AND ratings.userId = results.userId) AS name, ${columns.join()}
        FROM results WHERE guildId = ? AND ratingAfter IS NOT NULL AND results.name != '' GROUP BY userId ORDER BY min(sequence)`,
      guildId,
      guildId,
    );
  }

  /** A server's finished tournaments and first divisions, the last to finish first. */
  finished(guildId: string): number[] {
    const ended = `(SELECT max(endedAt) FROM tournamentTables JOIN matches ON matches.id = matchId
      WHERE tournamentId = tournaments.id)`;
    const finished = `guildId = ? AND ${HAS_TITLE}`;
    return this.sql
      .all<{ id: number }>(`SELECT id FROM tournaments WHERE ${finished} ORDER BY ${ended} DESC, id DESC`, guildId)
      .map(({ id }) => id);
  }

  role(guildId: string): ChampionRole | undefined {
    return this.roles.one("guildId = ?", guildId);
  }

  rolesSetBy(userId: string): ChampionRole[] {
    return this.roles.where("moderatorId = ?", userId);
  }

  saveRole(role: ChampionRole): void {
    this.roles.put(role);
  }

  grantsIn(guildId: string): Grant[] {
    return this.grants.where("guildId = ?", guildId);
  }

  grantsTo(userId: string): Grant[] {
    return this.grants.where("userId = ?", userId);
  }

  saveGrant(grant: Grant): void {
    this.grants.put(grant);
  }

  removeGrant({ guildId, userId, roleId }: Grant): void {
    this.grants.remove("guildId = ? AND userId = ? AND roleId = ?", guildId, userId, roleId);
  }
}
