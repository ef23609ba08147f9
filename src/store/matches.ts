import type { FormerPlayer, Match, Player, Progress, Proposal } from "./match.ts";
import { Rows, type Sql, type Value } from "./sql.ts";

/** `timedOut` is stored as `standIn`. */
type MatchRow = Omit<Match, "players" | "progress"> & { progress: Omit<Progress, "timedOut"> & { standIn: boolean } };

// Spelt as in the partial index, so that SQLite can use it.
const OPEN = "status IN ('lobby', 'playing', 'paused')";

export class Matches {
  private readonly rows: Rows<MatchRow>;
  private readonly players: Rows<Player & { matchId: number; seat: number }>;
  private readonly former: Rows<FormerPlayer>;
  private readonly proposals: Rows<Proposal>;

  constructor(
    private readonly sql: Sql,
    private readonly onSave: (matchId: number) => void,
  ) {
    this.rows = new Rows(
      sql,
      "matches",
      {
        id: "plain",
        guildId: "plain",
        channelId: "plain",
        hostId: "plain",
        name: "plain",
        rules: "json",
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
        postId: "plain",
        nudgedAt: "plain",
        createdAt: "plain",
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
        headings: "json",
        seenMoves: "plain",
        turns: "plain",
        timeUsed: "plain",
        timeouts: "plain",
        timeoutsInARow: "plain",
        timedOutRound: "plain",
        overdrawn: "flag",
      },
      ["matchId", "seat"],
    );
    this.former = new Rows(
      sql,
      "formerPlayers",
      { matchId: "plain", userId: "plain", seat: "plain", name: "plain", original: "flag" },
      ["matchId", "userId"],
    );
    this.proposals = new Rows(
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
      },
      ["id"],
    );
  }

  add(draft: Omit<Match, "id">): Match {
    const match = { ...draft, id: this.rows.add({ ...draft, progress: storedProgress(draft.progress) }) };
    this.savePlayers(match);
    return match;
  }

  save(match: Match): void {
    this.rows.put({ ...match, progress: storedProgress(match.progress) });
    this.savePlayers(match);
  }

  get(id: number): Match | undefined {
    return this.where("id = ?", id)[0];
  }

  openIn(channelId: string): Match | undefined {
    return this.where(`channelId = ? AND ${OPEN}`, channelId)[0];
  }

  /** The last game that was started in a channel, finished or not. */
  latestIn(channelId: string): Match | undefined {
    return this.where("channelId = ? AND id IN (SELECT matchId FROM setups) ORDER BY id DESC LIMIT 1", channelId)[0];
  }

  openOnServer(guildId: string): Match[] {
    return this.where(`guildId = ? AND ${OPEN}`, guildId);
  }

  /** The open games in which a person has a seat, or an invitation to one. */
  openOf(userId: string, guildId: string): Match[] {
    const held = "SELECT matchId FROM players WHERE userId = ? AND presence != 'resigned'";
    // The plus keeps SQLite from walking a large server's games instead of this person's.
    return this.where(`id IN (${held}) AND +guildId = ? AND ${OPEN} ORDER BY id`, userId, guildId);
  }

  allOf(userId: string): Match[] {
    return this.where("id IN (SELECT matchId FROM players WHERE userId = ?) ORDER BY id", userId);
  }

  /** The games that count towards a server's limit. */
  countOpen(guildId: string): number {
    return (
      this.sql.number(`SELECT count(*) FROM matches WHERE guildId = ? AND ${OPEN} AND policy ->> 'limited'`, guildId) ??
      0
    );
  }

  /** The games whose running clock stops for quiet hours. */
  withQuietTimers(): Match[] {
    return this.where(`id IN (SELECT CAST(subject AS INTEGER) FROM alarms WHERE kind = 'timeout')
      AND timer ->> '$.waking.quiet' IS NOT NULL`);
  }

  delayTimers(by: number): void {
    this.sql.run(
      `UPDATE matches INDEXED BY one_game_per_channel
       SET timer = json_set(timer, '$.startedAt', (timer ->> 'startedAt') + ?, '$.deadline', (timer ->> 'deadline') + ?)
       WHERE ${OPEN} AND timer IS NOT NULL`,
      by,
      by,
    );
  }

  formerPlayers(matchId: number): FormerPlayer[] {
    return this.former.where("matchId = ?", matchId);
  }

  addFormerPlayer(player: FormerPlayer): void {
    this.former.put(player);
  }

  /** Replaces any open proposal of the same kind. */
  propose(proposal: Omit<Proposal, "id">): number {
    this.proposals.remove("matchId = ? AND motion ->> 'kind' = ?", proposal.matchId, proposal.motion.kind);
    return this.proposals.add(proposal);
  }

  proposalsOf(matchId: number): Proposal[] {
    return this.proposals.where("matchId = ?", matchId);
  }

  saveProposal(proposal: Proposal): void {
    this.proposals.put(proposal);
  }

  dropProposal(id: number): void {
    this.proposals.remove("id = ?", id);
  }

  private where(condition: string, ...values: Value[]): Match[] {
    return this.rows.where(condition, ...values).map(({ progress: { standIn, ...progress }, ...row }) => ({
      ...row,
      progress: { ...progress, timedOut: standIn },
      players: this.players.where("matchId = ? ORDER BY seat", row.id),
    }));
  }

  private savePlayers({ id: matchId, players }: Match): void {
    this.onSave(matchId);
    this.players.remove("matchId = ? AND seat >= ?", matchId, players.length);
    for (const [seat, player] of players.entries()) this.players.put({ ...player, matchId, seat });
  }
}

function storedProgress({ timedOut, ...progress }: Progress): MatchRow["progress"] {
  return { ...progress, standIn: timedOut };
}
