import type { League, LeagueMember } from "../../competitions/leagues/types.ts";
import type { Sql } from "../sql.ts";
import { Rows } from "../sql.ts";
import { CompetitionRemovals } from "./removals.ts";

export class Leagues {
  readonly removals: CompetitionRemovals;
  private readonly rows: Rows<League>;
  private readonly memberRows: Rows<LeagueMember>;

  constructor(private readonly sql: Sql) {
    this.removals = new CompetitionRemovals(sql, "leagueRemovals");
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

  /** It rises whenever any league changes. Its members change only together with it. */
  get revision(): number {
    return this.rows.writes;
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
