import type { Seeker } from "../../games/finding/types.ts";
import type { Sql } from "../sql.ts";
import { Rows } from "../sql.ts";

export class Seekers {
  private readonly rows: Rows<Seeker>;

  constructor(sql: Sql) {
    this.rows = new Rows(
      sql,
      "seekers",
      {
        guildId: "plain",
        userId: "plain",
        name: "plain",
        channelId: "plain",
        players: "plain",
        pace: "plain",
        rated: "flag",
        reliable: "flag",
        since: "plain",
        matchId: "plain",
      },
      ["guildId", "userId"],
    );
  }

  get({ guildId, userId }: Pick<Seeker, "guildId" | "userId">): Seeker | undefined {
    return this.rows.one("guildId = ? AND userId = ? AND matchId IS NULL", guildId, userId);
  }

  /** Longest waiting first. */
  onServer(guildId: string): Seeker[] {
    return this.rows.where("guildId = ? AND matchId IS NULL ORDER BY since, userId", guildId);
  }

  ofPerson(userId: string): Seeker[] {
    return this.rows.where("userId = ?", userId);
  }

  from(channelId: string): Seeker[] {
    return this.rows.where("channelId = ?", channelId);
  }

  seatedAt(matchId: number): Seeker[] {
    return this.rows.where("matchId = ?", matchId);
  }

  forgetSeated(matchId: number): void {
    this.rows.remove("matchId = ?", matchId);
  }

  save(seeker: Seeker): void {
    this.rows.put(seeker);
  }

  remove({ guildId, userId }: Pick<Seeker, "guildId" | "userId">): void {
    this.rows.remove("guildId = ? AND userId = ?", guildId, userId);
  }
}
