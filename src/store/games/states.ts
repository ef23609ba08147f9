import { LRUCache } from "lru-cache";
import type { Event } from "../../engine/event.ts";
import type { Game } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import type { Match } from "../../games/match/types.ts";
import type { LoggedMove, Snapshots, StoredSetup } from "../../games/play/types.ts";
import { Rows, type Sql, trusted } from "../sql.ts";
import type { Maps } from "./maps.ts";

/** The map and the rules never change, and are kept with the match. */
type Snapshot = Omit<Game, "map" | "rules">;

/** Each brings a stored snapshot from one format to the next, starting at format 1. Add to the end. */
const UPGRADES: readonly ((stored: Snapshot & { readonly mode?: unknown }) => Snapshot)[] = [
  ({ mode: _mode, ...snapshot }) => snapshot,
];
const SNAPSHOT_FORMAT = UPGRADES.length + 1;

/** The secret side of a game: its set-up, its snapshots and its moves. */
export class States {
  private readonly setups: Rows<StoredSetup>;
  private readonly snapshots: Rows<{ matchId: number; format: number; current: string; turnStart: string | null }>;
  private readonly log: Rows<LoggedMove>;
  /** By their text. A request opens the same snapshot several times. */
  private readonly parsed = new LRUCache<string, Snapshot>({ max: 4, memoMethod: (text) => trusted(JSON.parse(text)) });

  constructor(
    sql: Sql,
    private readonly maps: Maps,
  ) {
    this.setups = new Rows(sql, "setups", { matchId: "plain", tiles: "json", spare: "json", deck: "json" }, [
      "matchId",
    ]);
    this.snapshots = new Rows(
      sql,
      "snapshots",
      { matchId: "plain", format: "plain", current: "plain", turnStart: "plain" },
      ["matchId"],
    );
    this.log = new Rows(
      sql,
      "moves",
      {
        matchId: "plain",
        number: "plain",
        round: "plain",
        move: "json",
        event: "json",
        automatic: "flag",
        headingBefore: "json",
      },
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
    const { format, current, turnStart } = must(this.snapshots.one("matchId = ?", match.id), "snapshot");
    if (format > SNAPSHOT_FORMAT) throw new Error(`Snapshot format ${format} is newer than this program`);
    const open = (text: string): Game => ({
      ...UPGRADES.slice(format - 1).reduce((snapshot, upgrade) => upgrade(snapshot), this.parsed.memo(text)),
      map: this.maps.get(match.board),
      rules: match.rules,
    });
    const game = open(current);
    return { current: game, turnStart: turnStart ? open(turnStart) : game };
  }

  save(match: Match, { current, turnStart }: Snapshots): void {
    this.snapshots.put({
      matchId: match.id,
      format: SNAPSHOT_FORMAT,
      current: snapshotOf(current),
      turnStart: turnStart === current ? null : snapshotOf(turnStart),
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

function snapshotOf({ map: _map, rules: _rules, ...snapshot }: Game): string {
  return JSON.stringify(snapshot);
}
