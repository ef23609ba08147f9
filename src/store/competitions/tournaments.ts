import type { Entrant, Scorecard, Table, TableCorrection, Tournament } from "../../competitions/tournaments/types.ts";
import type { Scope } from "../../games/clocks/types.ts";
import { inScope } from "../outages.ts";
import { Rows, type Sql } from "../sql.ts";
import { CompetitionRemovals } from "./removals.ts";

const SCORECARD = ["round", "final", "entrants", "outcome"] as const;
const UNDER_WAY = "status IN ('sign-up', 'check-in', 'running')";

/** A finished tournament, or a finished first division. */
export const HAS_TITLE = "status = 'over' AND coalesce(division ->> 'number', 1) = 1";

export class Tournaments {
  readonly removals: CompetitionRemovals;
  private readonly correctionRows: Rows<TableCorrection>;
  private readonly rows: Rows<Tournament>;
  private readonly entrantRows: Rows<Entrant>;
  private readonly tableRows: Rows<Table>;

  constructor(private readonly sql: Sql) {
    this.removals = new CompetitionRemovals(sql, "tournamentRemovals");
    this.correctionRows = new Rows(
      sql,
      "corrections",
      { id: "plain", tournamentId: "plain", tableId: "plain", seat: "plain", previous: "json" },
      ["id"],
    );
    this.rows = new Rows(
      sql,
      "tournaments",
      {
        id: "plain",
        guildId: "plain",
        channelId: "plain",
        name: "plain",
        status: "plain",
        rules: "json",
        boards: "json",
        startsAt: "plain",
        round: "plain",
        roundTime: "plain",
        deadline: "plain",
        postId: "plain",
        division: "json",
        announced: "json",
      },
      ["id"],
    );
    this.entrantRows = new Rows(
      sql,
      "entrants",
      {
        id: "plain",
        tournamentId: "plain",
        userId: "plain",
        name: "plain",
        checkedIn: "flag",
        acts: "json",
      },
      ["id"],
    );
    this.tableRows = new Rows(
      sql,
      "tournamentTables",
      {
        id: "plain",
        tournamentId: "plain",
        round: "plain",
        number: "plain",
        final: "flag",
        board: "plain",
        cityTiles: "json",
        entrants: "json",
        messageId: "plain",
        matchId: "plain",
        outcome: "json",
      },
      ["id"],
    );
  }

  /** It rises whenever any tournament changes. */
  get revision(): number {
    return this.rows.writes + this.entrantRows.writes + this.tableRows.writes;
  }

  add(draft: Omit<Tournament, "id">): Tournament {
    return { ...draft, id: this.rows.add(draft) };
  }

  save(tournament: Tournament): void {
    this.rows.put(tournament);
  }

  get(id: number): Tournament | undefined {
    return this.rows.one("id = ?", id);
  }

  /** A season's divisions, from the highest. */
  divisions(leagueId: number, season: number): Tournament[] {
    const own = "division IS NOT NULL AND division ->> 'leagueId' = ? AND division ->> 'season' = ?";
    return this.rows.where(`${own} ORDER BY id`, leagueId, season);
  }

  /** Those under way first, then the newest. A league's divisions are not among them. */
  onServer(guildId: string): Tournament[] {
    return this.rows.where(`guildId = ? AND division IS NULL ORDER BY ${UNDER_WAY} DESC, id DESC`, guildId);
  }

  /** The finished tournaments and first divisions in which any of these people played, or all of them. Oldest first. */
  withTitle(guildId: string, userIds: readonly string[] | undefined): Tournament[] {
    const finished = `guildId = ? AND ${HAS_TITLE}`;
    if (!userIds) return this.rows.where(`${finished} ORDER BY id`, guildId);
    const entered = "SELECT tournamentId FROM entrants WHERE userId IN (SELECT value FROM json_each(?))";
    return this.rows.where(`${finished} AND id IN (${entered}) ORDER BY id`, guildId, JSON.stringify(userIds));
  }

  underWayIn(channelId: string): Tournament[] {
    return this.rows.where(`channelId = ? AND ${UNDER_WAY}`, channelId);
  }

  running(scope: Scope): Tournament[] {
    return this.rows.where(`status = 'running' AND ${inScope("guildId")}`, scope, scope);
  }

  rename(guildId: string, userId: string, name: string): void {
    const here = "tournamentId IN (SELECT id FROM tournaments WHERE guildId = ?)";
    this.sql.run(`UPDATE entrants SET name = ? WHERE userId = ? AND ${here}`, name, userId, guildId);
  }

  /** The table whose game was played in a channel. */
  tableIn(channelId: string): Table | undefined {
    return this.tableRows.one("id IN (SELECT tournament ->> 'tableId' FROM matches WHERE channelId = ?)", channelId);
  }

  entrants(tournamentId: number): Entrant[] {
    return this.entrantRows.where("tournamentId = ? ORDER BY id", tournamentId);
  }

  entriesOf(userId: string): Entrant[] {
    return this.entrantRows.where("userId = ?", userId);
  }

  addEntrant(entrant: Omit<Entrant, "id">): number {
    return this.entrantRows.add(entrant);
  }

  saveEntrant(entrant: Entrant): void {
    this.entrantRows.put(entrant);
  }

  removeEntrant(entrant: Entrant): void {
    this.entrantRows.remove("id = ?", entrant.id);
  }

  tables(tournamentId: number): Table[] {
    return this.tableRows.where("tournamentId = ? ORDER BY round, number", tournamentId);
  }

  scorecards(tournamentId: number): Scorecard[] {
    return this.tableRows.pick(SCORECARD, "tournamentId = ? ORDER BY round, number", tournamentId);
  }

  isAtFinal(tournamentId: number): boolean {
    return (
      this.sql.number("SELECT 1 FROM tournamentTables WHERE tournamentId = ? AND final", tournamentId) !== undefined
    );
  }

  table(id: number): Table | undefined {
    return this.tableRows.one("id = ?", id);
  }

  addTable(table: Omit<Table, "id">): number {
    return this.tableRows.add(table);
  }

  saveTable(table: Table): void {
    this.tableRows.put(table);
  }

  /** Oldest first. */
  corrections(tournamentId: number): TableCorrection[] {
    return this.correctionRows.where("tournamentId = ? ORDER BY id", tournamentId);
  }

  /** In all of a league's divisions, oldest first. */
  leagueCorrections(leagueId: number): TableCorrection[] {
    const divisions = "SELECT id FROM tournaments WHERE division IS NOT NULL AND division ->> 'leagueId' = ?";
    return this.correctionRows.where(`tournamentId IN (${divisions}) ORDER BY id`, leagueId);
  }

  addCorrection(correction: Omit<TableCorrection, "id">): TableCorrection {
    return { ...correction, id: this.correctionRows.add(correction) };
  }

  removeCorrection(id: number): void {
    this.correctionRows.remove("id = ?", id);
  }
}
