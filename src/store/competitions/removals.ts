import type { Removal } from "../../competitions/types.ts";
import { Rows, type Sql } from "../sql.ts";

/** Who is kept out of tournaments, or out of leagues. */
export class CompetitionRemovals {
  private readonly rows: Rows<Removal>;

  constructor(
    private readonly sql: Sql,
    private readonly table: "tournamentRemovals" | "leagueRemovals",
  ) {
    const columns = { competitionId: "plain", mark: "plain", userId: "plain", name: "plain" } as const;
    this.rows = new Rows(sql, table, columns, ["competitionId", "mark"]);
  }

  add(removal: Removal): void {
    this.rows.put(removal);
  }

  get(competitionId: number, mark: string): Removal | undefined {
    return this.rows.one("competitionId = ? AND mark = ?", competitionId, mark);
  }

  from(competitionId: number): Removal[] {
    return this.rows.where("competitionId = ? ORDER BY name, mark", competitionId);
  }

  /** The ids of the competitions that a person is kept out of. */
  ofPerson(userId: string): number[] {
    return this.rows.where("userId = ?", userId).map(({ competitionId }) => competitionId);
  }

  lift(competitionId: number, mark: string): void {
    this.rows.remove("competitionId = ? AND mark = ?", competitionId, mark);
  }

  liftAll(competitionId: number): void {
    this.rows.remove("competitionId = ?", competitionId);
  }

  /** Leaves only the mark of a person. */
  anonymise(userId: string): void {
    this.sql.run(`UPDATE ${this.table} SET userId = NULL, name = '' WHERE userId = ?`, userId);
  }
}
