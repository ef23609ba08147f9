import type { Puzzle } from "../../ai/puzzles/generate.ts";
import type { PuzzlePost, PuzzleResult } from "../../games/puzzles/types.ts";
import { Rows, type Sql } from "../sql.ts";

export class Puzzles {
  private readonly rows: Rows<{ date: string; puzzle: Puzzle }>;
  private readonly results: Rows<PuzzleResult>;
  private readonly posts: Rows<PuzzlePost>;

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(sql, "puzzles", { date: "plain", puzzle: "json" }, ["date"]);
    this.results = new Rows(
      sql,
      "puzzleResults",
      { userId: "plain", date: "plain", guildId: "plain", margins: "json", solved: "flag", onTheDay: "flag" },
      ["userId", "date"],
    );
    const columns = { guildId: "plain", date: "plain", channelId: "plain", postId: "plain" } as const;
    this.posts = new Rows(sql, "puzzlePosts", columns, ["guildId"]);
  }

  get(date: string): Puzzle | undefined {
    return this.rows.one("date = ?", date)?.puzzle;
  }

  has(date: string): boolean {
    return this.sql.number("SELECT 1 FROM puzzles WHERE date = ?", date) !== undefined;
  }

  /** A day's first puzzle stays. */
  keep(puzzle: Puzzle): void {
    if (!this.has(puzzle.date)) this.rows.put({ date: puzzle.date, puzzle });
  }

  result(userId: string, date: string): PuzzleResult | undefined {
    return this.results.one("userId = ? AND date = ?", userId, date);
  }

  /** The latest first. */
  resultsOf(userId: string): PuzzleResult[] {
    return this.results.where("userId = ? ORDER BY date DESC", userId);
  }

  saveResult(result: PuzzleResult): void {
    this.results.put(result);
  }

  solvers(guildId: string, date: string): number {
    const solved = "solved AND onTheDay AND guildId = ? AND date = ?";
    return this.sql.number(`SELECT count(*) FROM puzzleResults WHERE ${solved}`, guildId, date) ?? 0;
  }

  post(guildId: string): PuzzlePost | undefined {
    return this.posts.one("guildId = ?", guildId);
  }

  savePost(post: PuzzlePost): void {
    this.posts.put(post);
  }
}
