import type { Scope } from "../games/clocks/types.ts";
import { inScope, isAvailable } from "./outages.ts";
import { Rows, type Sql } from "./sql.ts";

export const TURN_ALARMS = ["think", "remind", "warn", "timeout"] as const;

export type AlarmKind =
  | (typeof TURN_ALARMS)[number]
  | "idle"
  | "invitation"
  | "proposal"
  | "challenge-end"
  | "puzzle"
  | "queue"
  | "call"
  | "rerate"
  | "table-deadline"
  | "table-finished"
  | "tournament-start"
  | "check-in"
  | "round-deadline"
  | "season"
  | "seating"
  | "champion-role"
  | "presence"
  | "threads-lost"
  | "release"
  | "erase"
  | "forget-server";

/** The server whose time an alarm measures, if any. */
const SERVER = `CASE
  WHEN kind IN ('remind', 'warn', 'timeout', 'idle') THEN (SELECT guildId FROM matches WHERE id = subject)
  WHEN kind = 'proposal' THEN (SELECT guildId FROM proposals JOIN matches ON matches.id = matchId WHERE proposals.id = subject)
  WHEN kind = 'round-deadline' THEN (SELECT guildId FROM tournaments WHERE id = subject)
END`;

/** Something that must happen at a time, whether or not the process lives until then. */
export interface Alarm {
  readonly kind: AlarmKind;
  /** The id of a game, a proposal, a challenge, a table, a tournament, a league, a channel, a person or a server. */
  readonly subject: string;
  readonly dueAt: number;
  /** How often it has already rung, or how far its work has got. */
  readonly count: number;
}

export class Alarms {
  private readonly rows: Rows<Alarm>;

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(sql, "alarms", { kind: "plain", subject: "plain", dueAt: "plain", count: "plain" }, [
      "kind",
      "subject",
    ]);
  }

  set(kind: AlarmKind, subject: number | string, dueAt: number, count = 0): void {
    this.rows.put({ kind, subject: String(subject), dueAt: Math.round(dueAt), count });
  }

  get(kind: AlarmKind, subject: number | string): Alarm | undefined {
    return this.rows.one("kind = ? AND subject = ?", kind, String(subject));
  }

  clear(subject: number | string, ...kinds: readonly AlarmKind[]): void {
    for (const kind of kinds) this.rows.remove("kind = ? AND subject = ?", kind, String(subject));
  }

  due(now: number, limit: number): Alarm[] {
    return this.rows.where(
      `dueAt <= ? AND +kind != 'think' AND ${isAvailable(SERVER)} ORDER BY dueAt LIMIT ?`,
      now,
      limit,
    );
  }

  /** The games in which an AI is to move: each server's longest waiting, and then each one's next. */
  thinking(now: number, limit: number): Alarm[] {
    const inServer = "row_number() OVER (PARTITION BY (SELECT guildId FROM matches WHERE id = subject) ORDER BY dueAt)";
    return this.rows.where(`kind = 'think' AND +dueAt <= ? ORDER BY ${inServer}, dueAt LIMIT ?`, now, limit);
  }

  /** Moves the alarms that measure a game's own time. */
  delayGame(matchId: number, by: number): void {
    const own = "kind IN ('remind', 'warn', 'timeout', 'idle') AND subject = ?";
    this.sql.run(`UPDATE alarms SET dueAt = dueAt + ? WHERE ${own}`, by, String(matchId));
  }

  /** Moves every other alarm that measures someone's time. Those set for a date stay. */
  delay(scope: Scope, by: number): void {
    const kinds = "'proposal', 'round-deadline', 'forget-server'";
    this.sql.run(
      `UPDATE alarms SET dueAt = dueAt + ? WHERE kind IN (${kinds}) AND ${inScope(SERVER)}`,
      by,
      scope,
      scope,
    );
  }

  /** After the system clock was put back: what was to be done at once still is. */
  catchUp(now: number): void {
    const kinds =
      "'think', 'table-deadline', 'table-finished', 'rerate', 'presence', 'seating', 'threads-lost', 'release', 'erase'";
    this.sql.run(`UPDATE alarms SET dueAt = min(dueAt, ?) WHERE kind IN (${kinds})`, now);
  }

  lastHeartbeat(): number | undefined {
    return this.sql.number("SELECT at FROM heartbeat");
  }

  beat(now: number): void {
    this.sql.run("INSERT OR REPLACE INTO heartbeat (id, at) VALUES (1, ?)", now);
  }
}
