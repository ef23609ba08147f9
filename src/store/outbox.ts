import { randomBytes } from "node:crypto";
import type { Address, Notice, TurnNotice } from "../games/posts/types.ts";
import { hasChannel } from "./address.ts";
import { Rows, type Sql } from "./sql.ts";

export interface OutboxMessage extends Address {
  readonly id: number;
  readonly notice: Notice;
  /** Waits for its channel's earlier queued messages. The others are extras that must never hold up a ping. */
  readonly queued: boolean;
  /** Lets Discord drop a repeat, if we crash between sending and noting that we did. */
  readonly nonce: string;
  readonly attempts: number;
  /** The attempts that failed for a reason of its own, and not for an outage or a permission. */
  readonly faults: number;
  /** Discord refused it for want of a permission. */
  readonly blocked: boolean;
  readonly dueAt: number;
}

const EXTRAS: ReadonlySet<Notice["kind"]> = new Set(["retire", "picture", "reminder", "deadline", "puzzle-solvers"]);

export class Outbox {
  private readonly rows: Rows<OutboxMessage>;

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(
      sql,
      "outbox",
      {
        id: "plain",
        guildId: "plain",
        channelId: "plain",
        notice: "json",
        queued: "flag",
        nonce: "plain",
        attempts: "plain",
        faults: "plain",
        blocked: "flag",
        dueAt: "plain",
      },
      ["id"],
    );
  }

  post({ guildId, channelId }: Address, notice: Notice, dueAt = 0): void {
    if (!hasChannel({ channelId })) return;
    const nonce = randomBytes(12).toString("hex");
    this.rows.add({
      guildId,
      channelId,
      notice,
      queued: !EXTRAS.has(notice.kind),
      nonce,
      attempts: 0,
      faults: 0,
      blocked: false,
      dueAt,
    });
  }

  /** For a post that is edited to show the latest state: one edit behind the one under way is enough. */
  refresh(address: Address, notice: Notice): void {
    const waiting = this.sql.number(
      "SELECT count(*) FROM outbox WHERE channelId = ? AND notice = ?",
      address.channelId,
      JSON.stringify(notice),
    );
    if ((waiting ?? 0) < 2) this.post(address, notice);
  }

  /** What may be sent now: posts first, then edits, and reminders last. Within each, servers take turns. */
  due(now: number, limit: number): OutboxMessage[] {
    return this.rows.where(
      `dueAt <= ? AND NOT (queued AND EXISTS (
         SELECT 1 FROM outbox AS earlier WHERE earlier.channelId = outbox.channelId AND earlier.queued = 1 AND earlier.id < outbox.id))
       ORDER BY queued DESC, notice ->> 'kind' = 'reminder', row_number() OVER (PARTITION BY guildId, queued ORDER BY id), id
       LIMIT ?`,
      now,
      limit,
    );
  }

  settle(message: OutboxMessage): void {
    this.rows.remove("id = ?", message.id);
  }

  /** Those behind it in its channel have waited just as long. */
  giveUp(message: OutboxMessage): void {
    this.settle(message);
    this.sql.run(
      "UPDATE outbox SET attempts = max(attempts, ?) WHERE channelId = ? AND queued",
      message.attempts,
      message.channelId,
    );
  }

  postpone(message: OutboxMessage, dueAt: number, why: "blocked" | "outage" | "fault"): void {
    this.sql.run(
      "UPDATE outbox SET attempts = attempts + 1, faults = faults + ?, dueAt = ?, blocked = ? WHERE id = ?",
      Number(why === "fault"),
      dueAt,
      Number(why === "blocked"),
      message.id,
    );
  }

  blockedIn(channelId: string): OutboxMessage | undefined {
    return this.rows.one("channelId = ? AND blocked", channelId);
  }

  hurry(message: OutboxMessage): void {
    this.sql.run("UPDATE outbox SET dueAt = 0 WHERE id = ?", message.id);
  }

  dropChannel(channelId: string): void {
    this.rows.remove("channelId = ?", channelId);
  }

  /** After the system clock was put back. */
  advance(by: number): void {
    this.sql.run("UPDATE outbox SET dueAt = max(0, dueAt - ?)", by);
  }

  hurryServer(guildId: string): void {
    this.sql.run("UPDATE outbox SET dueAt = 0 WHERE guildId = ? AND blocked", guildId);
  }

  /** Whether the same turn is about to be announced again, as after a change of clock. */
  isRepeated({ id, channelId }: OutboxMessage, { matchId, turn }: TurnNotice): boolean {
    const same = "notice ->> 'kind' = 'turn' AND notice ->> 'matchId' = ? AND notice ->> 'turn' = ?";
    return this.rows.one(`channelId = ? AND id > ? AND ${same}`, channelId, id, matchId, turn) !== undefined;
  }

  size(): number {
    return this.sql.number("SELECT count(*) FROM outbox") ?? 0;
  }
}
