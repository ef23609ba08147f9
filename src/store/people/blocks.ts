import { createHmac } from "node:crypto";
import { must } from "../../engine/lists.ts";
import type { Block } from "../../games/people/types.ts";
import type { Sql } from "../sql.ts";
import { Rows } from "../sql.ts";

export class Blocks {
  private readonly rows: Rows<Block>;
  private key: string | undefined;

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(sql, "blocks", { userId: "plain", mark: "plain", blockedId: "plain", name: "plain" }, [
      "userId",
      "mark",
    ]);
  }

  markOf(userId: string): string {
    this.key ??= must(this.sql.all<{ key: string }>("SELECT key FROM blockKey")[0]).key;
    return createHmac("sha256", this.key).update(userId).digest("base64url");
  }

  /** The blocks that a person has made. */
  of(userId: string): Block[] {
    return this.rows.where("userId = ? ORDER BY name, mark", userId);
  }

  has(userId: string, blockedId: string): boolean {
    return this.rows.one("userId = ? AND mark = ?", userId, this.markOf(blockedId)) !== undefined;
  }

  /** Whether either has blocked the other. */
  between(one: string, other: string): boolean {
    return this.has(one, other) || this.has(other, one);
  }

  add(userId: string, blockedId: string, name: string): void {
    this.rows.put({ userId, mark: this.markOf(blockedId), blockedId, name });
  }

  remove(userId: string, mark: string): void {
    this.rows.remove("userId = ? AND mark = ?", userId, mark);
  }
}
