import type { CityTiles } from "../engine/setup.ts";
import type { Scope } from "./outages.ts";
import { inScope } from "./outages.ts";
import type { SeatResult } from "./results.ts";
import { Rows, type Sql } from "./sql.ts";

export const FORMATS = ["swiss", "knockout"] as const;

export interface TournamentRules {
  readonly format: (typeof FORMATS)[number];
  /** Swiss rounds, not counting the final. */
  readonly rounds: number;
  readonly final: boolean;
  readonly tableSize: number;
  readonly clock: number | null;
  readonly roundTime: number;
  readonly cap: number;
  readonly checkIn: boolean;
  readonly fairStart?: boolean;
  /** It ended under version 0.1, which listed those who left last, and its standings stay as announced. */
  readonly leaversLast?: boolean;
}

/** One division of one season of a league. All its tables are one round, and begin together. */
export interface Division {
  readonly leagueId: number;
  readonly season: number;
  /** From 1 for the highest. */
  readonly number: number;
}

export interface Tournament {
  readonly id: number;
  readonly guildId: string;
  readonly channelId: string;
  readonly name: string;
  status: "sign-up" | "check-in" | "running" | "over" | "cancelled";
  readonly rules: TournamentRules;
  /** The maps, one for each round in rotation, as keys in `Maps`. */
  readonly boards: readonly string[];
  startsAt: number | null;
  round: number;
  /** The length of this round, with any extension. */
  roundTime: number;
  deadline: number | null;
  postId: string | null;
  readonly division: Division | null;
}

export interface Entrant {
  readonly id: number;
  readonly tournamentId: number;
  /** Null for a person who had their data erased. */
  userId: string | null;
  name: string;
  checkedIn: boolean;
  /** Not to be paired again. */
  dropped: boolean;
  champion: boolean;
}

export interface Table {
  readonly id: number;
  readonly tournamentId: number;
  readonly round: number;
  readonly number: number;
  readonly final: boolean;
  readonly board: string;
  readonly cityTiles: CityTiles;
  /** Entrants' ids in turn order. */
  readonly entrants: readonly number[];
  /** The message its thread is started from. The thread has the same id. */
  messageId: string | null;
  matchId: number | null;
  /** A copy of its game's placing, so that standings need not open every game. */
  outcome: readonly SeatResult[] | null;
}

const SCORECARD = ["round", "final", "entrants", "outcome"] as const;
/** All that standings need to know of a table. */
export type Scorecard = Pick<Table, (typeof SCORECARD)[number]>;

const UNDER_WAY = "status IN ('sign-up', 'check-in', 'running')";

export class Tournaments {
  private readonly rows: Rows<Tournament>;
  private readonly entrantRows: Rows<Entrant>;
  private readonly tableRows: Rows<Table>;

  constructor(private readonly sql: Sql) {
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
        dropped: "flag",
        champion: "flag",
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

  /** The tournament at one of whose tables a channel's game was played. */
  seatedIn(channelId: string): Tournament | undefined {
    return this.rows.one("id IN (SELECT tournament ->> 'id' FROM matches WHERE channelId = ?)", channelId);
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
}
