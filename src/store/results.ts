import { must } from "../engine/lists.ts";
import type { Mode, Seat } from "../engine/vocabulary.ts";
import { Rows, type Sql } from "./sql.ts";

/** How one finished game went for one person. */
export interface Result {
  readonly matchId: number;
  readonly userId: string;
  readonly guildId: string;
  readonly name: string;
  readonly seat: Seat;
  readonly mode: Mode;
  readonly mapId: string;
  readonly place: number;
  readonly won: boolean;
  /** Null for someone who did not see the game through. */
  readonly score: number | null;
  readonly turns: number;
  readonly timeUsed: number;
  readonly rated: boolean;
  readonly ratingBefore: number | null;
  readonly ratingAfter: number | null;
  /** The order in which the server's games finished. */
  readonly sequence: number;
}

export interface Rating {
  readonly guildId: string;
  readonly userId: string;
  readonly name: string;
  readonly mu: number;
  readonly sigma: number;
  readonly rating: number;
  readonly games: number;
}

export interface Career {
  readonly games: number;
  readonly wins: number;
  readonly averageScore: number | null;
  /** Milliseconds for each turn. */
  readonly pace: number | null;
  readonly titles: number;
}

/** An erased person's results stay, under an id that leads nowhere, because other people's ratings rest on them. */
export const ERASED_PREFIX = "erased-";
const LISTED = `guildId = ? AND userId NOT LIKE '${ERASED_PREFIX}%'`;

export class Results {
  private readonly rows: Rows<Result>;
  private readonly ratings: Rows<Rating>;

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
    this.ratings = new Rows(
      sql,
      "ratings",
      {
        guildId: "plain",
        userId: "plain",
        name: "plain",
        mu: "plain",
        sigma: "plain",
        rating: "plain",
        games: "plain",
      },
      ["guildId", "userId"],
    );
  }

  save(result: Result): void {
    this.rows.put(result);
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

  ratedInOrder(guildId: string): Result[] {
    return this.rows.where("guildId = ? AND rated ORDER BY sequence, seat", guildId);
  }

  /** A person's best solo total on each map, among the games that finished before `sequence`. */
  soloBests(userId: string, guildId: string, sequence = Number.MAX_SAFE_INTEGER): { mapId: string; score: number }[] {
    return this.sql.all(
      `SELECT mapId, max(score) AS score FROM results
       WHERE userId = ? AND guildId = ? AND mode = 'solo' AND sequence < ? GROUP BY mapId`,
      userId,
      guildId,
      sequence,
    );
  }

  career(userId: string, guildId: string): Career {
    const [career] = this.sql.all<Career>(
      `SELECT count(*) AS games, total(won) AS wins, avg(score) AS averageScore, total(timeUsed) / sum(turns) AS pace,
         (SELECT count(*) FROM entrants JOIN tournaments ON tournaments.id = tournamentId
          WHERE entrants.userId = ? AND tournaments.guildId = ? AND champion) AS titles
       FROM results WHERE userId = ? AND guildId = ? AND mode = 'standard'`,
      userId,
      guildId,
      userId,
      guildId,
    );
    return must(career);
  }

  ratingOf(guildId: string, userId: string): Rating | undefined {
    return this.ratings.one("guildId = ? AND userId = ?", guildId, userId);
  }

  ratingsOf(userId: string): Rating[] {
    return this.ratings.where("userId = ?", userId);
  }

  saveRating(rating: Rating): void {
    this.ratings.put(rating);
  }

  clearRatings(guildId: string): void {
    this.ratings.remove("guildId = ?", guildId);
  }

  leaderboard(guildId: string): Rating[] {
    return this.ratings.where(`${LISTED} ORDER BY rating DESC, games DESC, userId`, guildId);
  }
}
