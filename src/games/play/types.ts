import type { Event } from "../../engine/event.ts";
import type { Game } from "../../engine/game.ts";
import type { Move } from "../../engine/move.ts";
import type { CityTiles } from "../../engine/setup.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import type { Heading } from "../../planning/drafts/track.ts";

export interface Snapshots {
  readonly current: Game;
  /** The game as the last finished turn left it: what everyone but the mover sees. */
  readonly turnStart: Game;
}

export interface StoredSetup extends CityTiles {
  readonly matchId: number;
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
  /** Where the player's track was heading before it, which an undo brings back. */
  readonly headingBefore: Heading | null;
}
