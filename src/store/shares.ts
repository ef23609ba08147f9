import type { Share, Subject } from "../sharing/types.ts";
import type { Sql } from "./sql.ts";

const SHARE = `SELECT token, guildId, form, coalesce(game, tournament, league) AS id,
  CASE WHEN game THEN 'game' WHEN tournament THEN 'tournament' ELSE 'league' END AS kind FROM shares`;

/** Links for people outside a server. A subject's kind is the name of its column. */
export class Shares {
  /** Rises whenever something that visitors were shown may have been taken back. */
  retractions = 0;

  constructor(private readonly sql: Sql) {}

  withToken(token: string): Share | undefined {
    return this.sql.all<Share>(`${SHARE} WHERE token = ?`, token)[0];
  }

  of({ kind, id }: Subject): Share | undefined {
    return this.sql.all<Share>(`${SHARE} WHERE ${kind} = ?`, id)[0];
  }

  /** The shares of the games in which someone has had a seat. */
  ofPlayer(userId: string): Share[] {
    const games =
      "SELECT matchId FROM players WHERE userId = ? UNION SELECT matchId FROM formerPlayers WHERE userId = ?";
    return this.sql.all<Share>(`${SHARE} WHERE game IN (${games})`, userId, userId);
  }

  add({ token, guildId, form, kind, id }: Share): void {
    this.sql.run(`INSERT INTO shares (token, guildId, form, ${kind}) VALUES (?, ?, ?, ?)`, token, guildId, form, id);
  }

  remove({ token }: Share): void {
    this.sql.run("DELETE FROM shares WHERE token = ?", token);
    this.retract();
  }

  removeAll(guildId: string): void {
    if (this.sql.run("DELETE FROM shares WHERE guildId = ?", guildId).changes > 0) this.retract();
  }

  retract(): void {
    this.retractions++;
  }

  agree({ token }: Share, userId: string): void {
    this.sql.run("INSERT OR IGNORE INTO shareConsents (token, userId) VALUES (?, ?)", token, userId);
  }

  agreed({ token }: Share): string[] {
    return this.sql
      .all<{ userId: string }>("SELECT userId FROM shareConsents WHERE token = ?", token)
      .map(({ userId }) => userId);
  }

  /** The games whose sharing a person has agreed to. */
  agreedBy(userId: string): number[] {
    return this.sql
      .all<{ game: number }>("SELECT game FROM shares JOIN shareConsents USING (token) WHERE userId = ?", userId)
      .map(({ game }) => game);
  }
}
