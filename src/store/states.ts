import type { Event } from "../engine/event.ts";
import type { Game } from "../engine/game.ts";
import { must } from "../engine/lists.ts";
import type { Move } from "../engine/move.ts";
import type { CityTiles } from "../engine/setup.ts";
import type { Contract } from "../engine/vocabulary.ts";
import type { Boards } from "./boards.ts";
import type { Match } from "./match.ts";
import { Rows, type Sql } from "./sql.ts";

export interface Snapshots {
  readonly current: Game;
  /** The game as the last finished turn left it: what everyone but the mover sees. */
  readonly turnStart: Game;
}

export interface StoredSetup extends CityTiles {
  readonly matchId: number;
  readonly rules: number;
  readonly deck: readonly Contract[];
}

export interface LoggedMove {
  readonly matchId: number;
  readonly number: number;
  readonly round: number;
  readonly move: Move;
  readonly event: Event;
  /** Made for the player, as when a bonus cannot be used. */
  readonly automatic: boolean;
}

type Snapshot = Omit<Game, "map">;

/** The secret side of a game: its set-up, its snapshots and its moves. */
export class States {
  private readonly setups: Rows<StoredSetup>;
  private readonly snapshots: Rows<{ matchId: number; current: Snapshot; turnStart: Snapshot | null }>;
  private readonly log: Rows<LoggedMove>;

  constructor(
    sql: Sql,
    private readonly boards: Boards,
  ) {
    this.setups = new Rows(
      sql,
      "setups",
      { matchId: "plain", rules: "plain", tiles: "json", spare: "json", deck: "json" },
      ["matchId"],
    );
    this.snapshots = new Rows(sql, "snapshots", { matchId: "plain", current: "json", turnStart: "json" }, ["matchId"]);
    this.log = new Rows(
      sql,
      "moves",
      { matchId: "plain", number: "plain", round: "plain", move: "json", event: "json", automatic: "flag" },
      ["matchId", "number"],
    );
  }

  begin(setup: StoredSetup): void {
    this.setups.put(setup);
  }

  setupOf(match: Match): StoredSetup {
    return must(this.setups.one("matchId = ?", match.id), "set-up");
  }

  load(match: Match): Snapshots {
    const { current, turnStart } = must(this.snapshots.one("matchId = ?", match.id), "snapshot");
    const map = this.boards.get(match.board);
    const game = { ...current, map };
    return { current: game, turnStart: turnStart ? { ...turnStart, map } : game };
  }

  save(match: Match, { current, turnStart }: Snapshots): void {
    this.snapshots.put({
      matchId: match.id,
      current: withoutMap(current),
      turnStart: turnStart === current ? null : withoutMap(turnStart),
    });
  }

  record(move: LoggedMove): void {
    this.log.put(move);
  }

  /** Moves `from` up to, but not including, `to`. */
  moves(match: Match, from: number, to: number): LoggedMove[] {
    return this.log.where("matchId = ? AND number >= ? AND number < ? ORDER BY number", match.id, from, to);
  }

  events(match: Match, from: number, to: number): Event[] {
    return this.moves(match, from, to).map(({ event }) => event);
  }

  forgetFrom(match: Match, number: number): void {
    this.log.remove("matchId = ? AND number >= ?", match.id, number);
  }
}

function withoutMap({ map: _map, ...snapshot }: Game): Snapshot {
  return snapshot;
}
