import { must } from "../../engine/lists.ts";
import type { Receipt, Session } from "../../games/people/types.ts";
import { Rows, type Sql } from "../sql.ts";

/** The touch board's sessions, and the links that may no longer open one. */
export class Sessions {
  private readonly rows: Rows<Session>;
  private readonly receipts: Rows<Receipt>;
  private readonly voided: Rows<{ hash: string; at: number }>;
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(
      sql,
      "sessions",
      {
        hash: "plain",
        userId: "plain",
        guildId: "plain",
        locale: "plain",
        openedAt: "plain",
        expiresAt: "plain",
        memberAt: "plain",
      },
      ["hash"],
    );
    this.receipts = new Rows(
      sql,
      "receipts",
      { session: "plain", matchId: "plain", requestId: "plain", report: "json" },
      ["session", "matchId"],
    );
    this.voided = new Rows(sql, "voidLinks", { hash: "plain", at: "plain" }, ["hash"]);
  }

  /** Random for each database, so that no other accepts its links. */
  salt(): string {
    return must(this.sql.all<{ salt: string }>("SELECT salt FROM linkSalt")[0], "salt").salt;
  }

  get(hash: string): Session | undefined {
    return this.rows.one("hash = ?", hash);
  }

  /** The newest first. */
  ofPerson(userId: string): Session[] {
    return this.rows.where("userId = ? ORDER BY openedAt DESC", userId);
  }

  save(session: Session): void {
    this.rows.put(session);
  }

  end(sessions: readonly Session[]): void {
    for (const { hash } of sessions) this.rows.remove("hash = ?", hash);
    if (sessions.length > 0) for (const listener of this.listeners) listener();
  }

  /** Calls back when sessions are ended, which may be in a transaction that is yet to commit. */
  onEnd(listener: () => void): void {
    this.listeners.push(listener);
  }

  receipt(session: string, matchId: number): Receipt | undefined {
    return this.receipts.one("session = ? AND matchId = ?", session, matchId);
  }

  keepReceipt(receipt: Receipt): void {
    this.receipts.put(receipt);
  }

  /** The hash stands for one link that was spent, or for all that a person was given up to that time. */
  makeVoid(hash: string, at: number): void {
    this.voided.put({ hash, at });
  }

  voidedAt(hash: string): number | undefined {
    return this.voided.one("hash = ?", hash)?.at;
  }

  prune(expiredBy: number, voidedBefore: number): void {
    this.rows.remove("expiresAt <= ?", expiredBy);
    this.voided.remove("at < ?", voidedBefore);
  }
}
