import { must } from "../../engine/lists.ts";
import type { GameFacts, Result } from "../../games/results/types.ts";
import type { Career } from "../../ratings/types.ts";
import { Rows, type Sql } from "../sql.ts";

/** Only the short game stores a number of contracts of its own. */
export const FULL_LENGTH = "(SELECT rules ->> 'contractsToEnd' FROM matches WHERE id = matchId) IS NULL";

export class Results {
  private readonly rows: Rows<Result>;
  private readonly facts: Rows<GameFacts & { matchId: number }>;

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(
      sql,
      "results",
      {
        matchId: "plain",
        userId: "plain",
        guildId: "plain",
        name: "plain",
        seat: "plain",
        role: "plain",
        bound: "plain",
        mu: "plain",
        sigma: "plain",
        mode: "plain",
        mapId: "plain",
        place: "plain",
        won: "flag",
        score: "plain",
        turns: "plain",
        timeUsed: "plain",
        rated: "flag",
        ratingBefore: "plain",
        ratingAfter: "plain",
        sequence: "plain",
      },
      ["matchId", "userId"],
    );
    this.facts = new Rows(
      sql,
      "gameFacts",
      { matchId: "plain", ending: "plain", round: "plain", seats: "json", corrections: "json" },
      ["matchId"],
    );
  }

  save(result: Result): void {
    this.rows.put(result);
  }

  saveFacts(matchId: number, facts: GameFacts): void {
    this.facts.put({ ...facts, matchId });
  }

  factsOf(matchId: number): GameFacts | undefined {
    return this.facts.one("matchId = ?", matchId);
  }

  nextSequence(guildId: string): number {
    return (this.sql.number("SELECT max(sequence) FROM results WHERE guildId = ?", guildId) ?? 0) + 1;
  }

  ofMatch(matchId: number): Result[] {
    return this.rows.where("matchId = ? ORDER BY place, seat", matchId);
  }

  ofPerson(userId: string): Result[] {
    return this.rows.where("userId = ? ORDER BY matchId", userId);
  }

  /** The rated results of the `games` games that finished from `sequence` on. */
  ratedFrom(guildId: string, sequence: number, games: number): Result[] {
    const range = "sequence >= ? AND sequence < ?";
    return this.rows.where(
      `guildId = ? AND ${range} AND rated ORDER BY sequence, seat`,
      guildId,
      sequence,
      sequence + games,
    );
  }

  /** The last result before `sequence` that moved a person's rating. */
  ratedBefore({ guildId, userId }: Pick<Result, "guildId" | "userId">, sequence: number): Result | undefined {
    const own = "userId = ? AND guildId = ? AND sequence < ? AND ratingAfter IS NOT NULL";
    return this.rows.one(`${own} ORDER BY sequence DESC`, userId, guildId, sequence);
  }

  /** Whether every rated result of a server has its skill, so that rating can start again from any. */
  hasEverySkill(guildId: string): boolean {
    return !this.rows.one("guildId = ? AND ratingAfter IS NOT NULL AND mu IS NULL", guildId);
  }

  /** A person's best solo total on each stored map, among the games that finished before `sequence`. */
  soloBests(userId: string, guildId: string, sequence: number): { board: string; score: number }[] {
    return this.sql.all(
      `SELECT board, max(score) AS score FROM results JOIN matches ON matches.id = matchId
       WHERE userId = ? AND results.guildId = ? AND mode = 'solo' AND sequence < ? AND score IS NOT NULL
       GROUP BY board ORDER BY min(sequence)`,
      userId,
      guildId,
      sequence,
    );
  }

  career(userId: string, guildId: string, ratedOnly: boolean): Career {
    const [career] = this.sql.all<Career>(
      `SELECT count(*) AS games, total(won) AS wins, total(timeUsed) / sum(turns) AS pace,
         avg(score) FILTER (WHERE ${FULL_LENGTH}) AS averageScore
       FROM results WHERE userId = ? AND guildId = ? AND mode = 'standard' AND (ratingAfter IS NOT NULL OR NOT ?)`,
      userId,
      guildId,
      Number(ratedOnly),
    );
    return must(career);
  }
}
