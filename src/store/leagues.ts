import type { Sql } from "./sql.ts";
import { Rows } from "./sql.ts";

export interface LeagueRules {
  /** For each member in a season. */
  readonly games: number;
  readonly tableSize: number;
  readonly seasonLength: number;
  readonly clock: number | null;
  readonly cap: number;
  readonly fairStart: boolean;
}

/** Seasons that follow one another. Each division of each season is a `Tournament`. */
export interface League {
  readonly id: number;
  readonly guildId: string;
  readonly channelId: string;
  readonly name: string;
  /** `waiting`: for its next season. `closing`: its running season is the last. */
  status: "waiting" | "running" | "closing" | "ended";
  readonly rules: LeagueRules;
  /** The maps that its tables take in turn, as keys in `Maps`. */
  readonly boards: readonly string[];
  /** The latest that has begun, from 1. */
  season: number;
  /** When the next season begins, at the earliest. Null while there are too few members. */
  startsAt: number | null;
  postId: string | null;
}

/** Someone who is to play in a league's next season. */
export interface LeagueMember {
  readonly leagueId: number;
  readonly userId: string;
  readonly name: string;
  readonly since: number;
}

export class Leagues {
  private readonly rows: Rows<League>;
  private readonly memberRows: Rows<LeagueMember>;

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(
      sql,
      "leagues",
      {
        id: "plain",
        guildId: "plain",
        channelId: "plain",
        name: "plain",
        status: "plain",
        rules: "json",
        boards: "json",
        season: "plain",
        startsAt: "plain",
        postId: "plain",
      },
      ["id"],
    );
    const columns = { leagueId: "plain", userId: "plain", name: "plain", since: "plain" } as const;
    this.memberRows = new Rows(sql, "leagueMembers", columns, ["leagueId", "userId"]);
  }

  add(draft: Omit<League, "id">): League {
    return { ...draft, id: this.rows.add(draft) };
  }

  save(league: League): void {
    this.rows.put(league);
  }

  get(id: number): League | undefined {
    return this.rows.one("id = ?", id);
  }

  /** Those that go on first, then the newest. */
  onServer(guildId: string): League[] {
    return this.rows.where("guildId = ? ORDER BY status = 'ended', id DESC", guildId);
  }

  goingOnIn(channelId: string): League[] {
    return this.rows.where("channelId = ? AND status != 'ended'", channelId);
  }

  /** In the order of joining. */
  members(leagueId: number): LeagueMember[] {
    return this.memberRows.where("leagueId = ? ORDER BY since, userId", leagueId);
  }

  membershipsOf(userId: string): LeagueMember[] {
    return this.memberRows.where("userId = ?", userId);
  }

  addMember(member: LeagueMember): void {
    this.memberRows.put(member);
  }

  /** Says whether they were one. */
  removeMember(leagueId: number, userId: string): boolean {
    return this.memberRows.remove("leagueId = ? AND userId = ?", leagueId, userId) > 0;
  }

  rename(guildId: string, userId: string, name: string): void {
    const here = "leagueId IN (SELECT id FROM leagues WHERE guildId = ?)";
    this.sql.run(`UPDATE leagueMembers SET name = ? WHERE userId = ? AND ${here}`, name, userId, guildId);
  }
}
