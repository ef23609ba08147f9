import type { Playtest } from "../../ai/playtest.ts";
import type { Contract, GameMap, TileMix } from "../../engine/vocabulary.ts";
import type { Drawing } from "../../formats/map-edits.ts";

/** A map that one person is working on in one server. It may have mistakes. */
export interface MapDraft extends Drawing {
  readonly id: number;
  readonly guildId: string;
  readonly userId: string;
  /** Dropped when the map changes in a way that could change it. */
  readonly playtest: Playtest | null;
  /** What became of its last offer. */
  readonly verdict: "accepted" | "declined" | null;
  readonly savedAt: number;
}

/** A copy of a map that waits for a manager. It never changes. */
export interface Offer {
  readonly id: number;
  readonly guildId: string;
  readonly userId: string;
  /** Null for an upload, and once the draft is deleted. */
  readonly draftId: number | null;
  readonly map: GameMap;
  /** The author's name, if they wish to be credited. */
  readonly credit: string | null;
  readonly playtest: Playtest | null;
  readonly madeAt: number;
}

/** A server's own cards and tile mix. Null stands for the standard ones. */
export interface CardSet {
  readonly deck: readonly Contract[] | null;
  readonly tiles: TileMix | null;
}
