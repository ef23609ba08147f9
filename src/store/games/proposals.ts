import type { Proposal } from "../../games/seats/types.ts";
import type { Sql } from "../sql.ts";
import { Rows } from "../sql.ts";

export class Proposals {
  private readonly rows: Rows<Proposal>;

  constructor(sql: Sql) {
    this.rows = new Rows(
      sql,
      "proposals",
      {
        id: "plain",
        matchId: "plain",
        proposerId: "plain",
        madeAt: "plain",
        round: "plain",
        motion: "json",
        awaited: "json",
        agreed: "json",
        outcome: "plain",
        postId: "plain",
      },
      ["id"],
    );
  }

  add(draft: Omit<Proposal, "id">): Proposal {
    return { ...draft, id: this.rows.add(draft) };
  }

  save(proposal: Proposal): void {
    this.rows.put(proposal);
  }

  get(id: number): Proposal | undefined {
    return this.rows.one("id = ?", id);
  }

  openIn(matchId: number): Proposal[] {
    return this.rows.where("matchId = ? AND outcome IS NULL ORDER BY id", matchId);
  }

  lapsedIn(matchId: number): Proposal[] {
    return this.rows.where("matchId = ? AND outcome = 'lapsed'", matchId);
  }

  forgetLapsed(matchId: number): void {
    this.rows.remove("matchId = ? AND outcome = 'lapsed'", matchId);
  }

  awaiting(userId: string, guildId: string): Proposal[] {
    return this.rows.where(
      `outcome IS NULL AND ? IN (SELECT value FROM json_each(awaited))
       AND (SELECT guildId FROM matches WHERE matches.id = matchId) = ? ORDER BY id`,
      userId,
      guildId,
    );
  }

  involving(userId: string): Proposal[] {
    return this.rows.where("proposerId = ? OR instr(motion || awaited || agreed, json_quote(?))", userId, userId);
  }
}
