import { companiesFor, makeRules, type StatedRules, statedRules } from "../../engine/rules.ts";
import type { Timer } from "../../games/clocks/types.ts";
import type { Match, Player, Progress } from "../../games/match/types.ts";
import type { FormerPlayer } from "../../games/seats/types.ts";
import type { Blocks } from "../people/blocks.ts";
import { Rows, type Sql, type Value } from "../sql.ts";

type MatchRow = Omit<Match, "players" | "progress" | "rules"> & {
  rules: StatedRules;
  /** `timedOut` is stored as `standIn`. */
  progress: Omit<Progress, "timedOut"> & { standIn: boolean };
};

const OUTLINE = ["id", "guildId", "channelId", "purpose", "name", "status", "hostId"] as const;

// Spelt as in the partial index, so that SQLite can use it.
export const OPEN = "status IN ('lobby', 'playing', 'paused')";

const STARTED = "EXISTS (SELECT 1 FROM setups WHERE matchId = matches.id)";

export class Matches {
  private readonly rows: Rows<MatchRow>;
  private readonly players: Rows<Player & { matchId: number; seat: number }>;
  private readonly former: Rows<FormerPlayer>;

  constructor(
    private readonly sql: Sql,
    private readonly onSave: (matchId: number) => void,
    private readonly blocks: Pick<Blocks, "markOf">,
  ) {
    this.rows = new Rows(
      sql,
      "matches",
      {
        id: "plain",
        guildId: "plain",
        channelId: "plain",
        parentId: "plain",
        hidden: "flag",
        hostId: "plain",
        name: "plain",
        rules: "json",
        terms: "json",
        board: "plain",
        rated: "flag",
        status: "plain",
        pause: "plain",
        version: "plain",
        progress: "json",
        clock: "plain",
        timer: "json",
        policy: "json",
        tournament: "json",
        purpose: "json",
        postId: "plain",
        nudgedAt: "plain",
        createdAt: "plain",
        endedAt: "plain",
      },
      ["id"],
    );
    this.players = new Rows(
      sql,
      "players",
      {
        matchId: "plain",
        seat: "plain",
        userId: "plain",
        name: "plain",
        level: "plain",
        difficulty: "plain",
        presence: "plain",
        invitedAt: "plain",
        headings: "json",
        seenMoves: "plain",
        turns: "plain",
        timeUsed: "plain",
        timeouts: "plain",
        timeoutsInARow: "plain",
        timedOutRound: "plain",
        forfeit: "plain",
      },
      ["matchId", "seat"],
    );
    this.former = new Rows(
      sql,
      "formerPlayers",
      { matchId: "plain", userId: "plain", seat: "plain", name: "plain", original: "flag", mark: "plain" },
      ["matchId", "userId"],
    );
  }

  add(draft: Omit<Match, "id">): Match {
    const match = { ...draft, id: this.rows.add(rowOf(draft)) };
    this.savePlayers(match);
    return match;
  }

  save(match: Match): void {
    this.rows.amend({ ...rowOf(match), id: match.id });
    this.savePlayers(match);
  }

  /** Marks a game as one that may make way, and deletes its host's oldest such games beyond `most`. */
  makeExpendable({ id, guildId, hostId }: Match, most: number): void {
    this.sql.run("UPDATE matches SET expendable = 1 WHERE id = ?", id);
    const oldest = `SELECT id FROM matches WHERE hostId = ? AND +guildId = ? AND expendable AND id != ?
      ORDER BY endedAt DESC, id DESC LIMIT -1 OFFSET ?`;
    for (const old of this.sql.all<{ id: number }>(oldest, hostId, guildId, id, most - 1)) this.remove(old.id);
  }

  remove(id: number): void {
    this.rows.remove("id = ?", id);
    this.onSave(id);
  }

  /** A person's tries at puzzles, the latest first. */
  puzzlesOf(userId: string, guildId: string): Match[] {
    return this.where("hostId = ? AND +guildId = ? AND purpose ->> 'kind' = 'puzzle'", userId, guildId).toSorted(
      (a, b) => b.id - a.id,
    );
  }

  nextId(): number {
    return (this.sql.number("SELECT seq FROM sqlite_sequence WHERE name = 'matches'") ?? 0) + 1;
  }

  get(id: number): Match | undefined {
    return this.where("id = ?", id)[0];
  }

  openIn(channelId: string): Match | undefined {
    return this.where(`channelId = ? AND ${OPEN}`, channelId)[0];
  }

  /** The last game that was started in a channel, finished or not. */
  latestIn(channelId: string): Match | undefined {
    return this.where(`channelId = ? AND ${STARTED} ORDER BY id DESC LIMIT 1`, channelId)[0];
  }

  /** For work in batches, it gives at most `limit` of those after an id. */
  openOnServer(guildId: string, after = 0, limit = -1): Match[] {
    const batch = `SELECT id FROM matches WHERE guildId = ? AND ${OPEN} AND +id > ? ORDER BY +id LIMIT ?`;
    return this.where(`id IN (${batch}) ORDER BY id`, guildId, after, limit);
  }

  lobbiesOn(guildId: string): Match[] {
    return this.where("guildId = ? AND status = 'lobby' ORDER BY id", guildId);
  }

  /** The open games in a channel's threads. */
  openUnder(parentId: string, limit = -1): Match[] {
    return this.where(`parentId = ? AND ${OPEN} LIMIT ?`, parentId, limit);
  }

  /** The open games in which a person has a seat, or an invitation to one. */
  openOf(userId: string, guildId: string): Match[] {
    const held = `SELECT id FROM players CROSS JOIN matches INDEXED BY open_matches ON id = matchId
      WHERE userId = ? AND presence != 'resigned' AND guildId = ? AND ${OPEN}`;
    return this.where(`id IN (${held}) ORDER BY id`, userId, guildId);
  }

  /** In every server, and also those that they have left. */
  allOpenOf(userId: string): Match[] {
    const held = `SELECT id FROM players CROSS JOIN matches INDEXED BY open_matches ON id = matchId WHERE userId = ? AND ${OPEN}`;
    return this.where(`id IN (${held}) ORDER BY id`, userId);
  }

  /** A person's seat in every game that they have one in. */
  seatsOf(userId: string): (Player & { matchId: number })[] {
    return this.players.where("userId = ? ORDER BY matchId", userId);
  }

  /** What each of those games is, and where. */
  outlinesOf(userId: string): Pick<Match, (typeof OUTLINE)[number]>[] {
    return this.rows.pick(OUTLINE, "id IN (SELECT matchId FROM players WHERE userId = ?) ORDER BY id", userId);
  }

  /** The games that count towards a person's limit. */
  countHeld(userId: string, guildId: string): number {
    const held = `SELECT count(*) FROM players CROSS JOIN matches INDEXED BY open_matches ON id = matchId
      WHERE userId = ? AND presence IN ('seated', 'away') AND guildId = ? AND ${OPEN} AND policy ->> 'limited'`;
    return this.sql.number(held, userId, guildId) ?? 0;
  }

  attemptAt(challengeId: number, userId: string): Match | undefined {
    return this.where("hostId = ? AND +(purpose ->> 'challengeId') = ?", userId, challengeId)[0];
  }

  /** The games that count towards a server's limit. */
  countOpen(guildId: string): number {
    return (
      this.sql.number(`SELECT count(*) FROM matches WHERE guildId = ? AND ${OPEN} AND policy ->> 'limited'`, guildId) ??
      0
    );
  }

  /** A game without its players, for work on many. */
  clockOf(id: number): Pick<Match, "id" | "guildId" | "channelId" | "postId" | "timer"> | undefined {
    return this.rows.one(`id = ? AND ${OPEN}`, id);
  }

  saveTimer(id: number, timer: Timer): void {
    this.sql.run("UPDATE matches SET timer = ? WHERE id = ?", JSON.stringify(timer), id);
    this.onSave(id);
  }

  formerPlayers(matchId: number): FormerPlayer[] {
    return this.former.where("matchId = ?", matchId);
  }

  addFormerPlayer(player: FormerPlayer): void {
    this.former.put(player);
  }

  /** The seats that a person has left, in any game. */
  formerSeatsOf(userId: string): FormerPlayer[] {
    return this.former.where("userId = ?", userId);
  }

  /** Whether the host has removed this person from the lobby. After an erasure their mark stands for their id. */
  isRemoved(matchId: number, userId: string): boolean {
    const found = "SELECT 1 FROM removals WHERE matchId = ? AND userId IN (?, ?)";
    return this.sql.number(found, matchId, userId, this.blocks.markOf(userId)) !== undefined;
  }

  setRemoved(matchId: number, userId: string, removed: boolean): void {
    const mark = this.blocks.markOf(userId);
    this.sql.run("DELETE FROM removals WHERE matchId = ? AND userId IN (?, ?)", matchId, userId, mark);
    if (removed) this.sql.run("INSERT INTO removals VALUES (?, ?)", matchId, userId);
  }

  removalsOf(userId: string): number[] {
    return this.sql
      .all<{ matchId: number }>("SELECT matchId FROM removals WHERE userId = ?", userId)
      .map((it) => it.matchId);
  }

  /** Forgets what was kept about people only to keep them out of a seat. */
  forgetExclusions(matchId: number): void {
    this.sql.run("DELETE FROM removals WHERE matchId = ?", matchId);
    this.sql.run("UPDATE formerPlayers SET mark = NULL WHERE matchId = ?", matchId);
  }

  rename(guildId: string, userId: string, name: string): void {
    const open = `EXISTS (SELECT 1 FROM matches WHERE id = matchId AND guildId = ? AND ${OPEN})`;
    this.sql.run(
      `UPDATE players SET name = ? WHERE userId = ? AND presence != 'invited' AND ${open}`,
      name,
      userId,
      guildId,
    );
  }

  private where(condition: string, ...values: Value[]): Match[] {
    return this.rows.where(condition, ...values).map(({ progress: { standIn, ...progress }, ...row }) => {
      const players = this.players.where("matchId = ? ORDER BY seat", row.id);
      const rules = makeRules(companiesFor(row.rules.mode, players.length), row.rules);
      return { ...row, rules, progress: { ...progress, timedOut: standIn }, players };
    });
  }

  private savePlayers({ id: matchId, players }: Match): void {
    this.onSave(matchId);
    this.players.remove("matchId = ? AND seat >= ?", matchId, players.length);
    for (const [seat, player] of players.entries()) this.players.amend({ ...player, matchId, seat });
  }
}

function rowOf({ rules, progress: { timedOut, ...progress }, ...match }: Omit<Match, "id">): Omit<MatchRow, "id"> {
  return { ...match, rules: statedRules(rules), progress: { ...progress, standIn: timedOut } };
}
