import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { must } from "../../engine/lists.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { Rows, type Sql } from "../sql.ts";

export interface CustomMap {
  readonly guildId: string;
  readonly id: string;
  readonly board: string;
  /** Kept apart from the map, which games copy, so that it can be erased. */
  readonly authorId: string | null;
  readonly author: string | null;
}

/** Maps as they were when a game began, kept once under the hash of their content. */
export class Maps {
  private readonly rows: Rows<{ hash: string; map: GameMap }>;
  private readonly custom: Rows<CustomMap>;
  // Handing out one object per map lets the engine reuse its geometry.
  private readonly parsed = new LRUCache<string, GameMap>({ max: 200 });

  constructor(private readonly sql: Sql) {
    this.rows = new Rows(sql, "boards", { hash: "plain", map: "json" }, ["hash"]);
    const columns = { guildId: "plain", id: "plain", board: "plain", authorId: "plain", author: "plain" } as const;
    this.custom = new Rows(sql, "customMaps", columns, ["guildId", "id"]);
  }

  keep(map: GameMap): string {
    const json = JSON.stringify(map);
    const hash = createHash("sha256").update(json).digest("base64url").slice(0, 22);
    this.sql.run("INSERT OR IGNORE INTO boards (hash, map) VALUES (?, ?)", hash, json);
    return hash;
  }

  get(hash: string): GameMap {
    let map = this.parsed.get(hash);
    if (!map) {
      map = must(this.rows.one("hash = ?", hash), "board").map;
      this.parsed.set(hash, map);
    }
    return map;
  }

  customMaps(guildId: string): GameMap[] {
    return this.custom.where("guildId = ? ORDER BY id", guildId).map(({ board }) => this.get(board));
  }

  offer(guildId: string, map: GameMap, by?: { readonly userId: string; readonly name: string }): void {
    this.custom.put({
      guildId,
      id: map.id,
      board: this.keep(map),
      authorId: by?.userId ?? null,
      author: by?.name ?? null,
    });
  }

  authorOf(guildId: string, id: string): string | null {
    return this.custom.one("guildId = ? AND id = ?", guildId, id)?.author ?? null;
  }

  creditedTo(userId: string): Pick<CustomMap, "guildId" | "id" | "author">[] {
    return this.custom.pick(["guildId", "id", "author"], "authorId = ?", userId);
  }

  withdraw(guildId: string, id: string): void {
    this.custom.remove("guildId = ? AND id = ?", guildId, id);
    this.dropUnused();
  }

  dropUnused(): void {
    this.rows.remove(`NOT EXISTS (SELECT 1 FROM matches WHERE board = hash)
      AND hash NOT IN (SELECT board FROM customMaps UNION SELECT board FROM challenges)
      AND hash NOT IN (SELECT value FROM leagues, json_each(leagues.boards))
      AND hash NOT IN (SELECT value FROM tournaments, json_each(tournaments.boards))`);
  }
}
