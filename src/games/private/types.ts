import type { Setup } from "../../engine/setup.ts";
import type { Seat } from "../../engine/vocabulary.ts";

/** All of a game's chance that is rolled before its first move. */
export type Deal = Pick<Setup, "tiles" | "spare" | "deck">;

/** One server's deal for one week. */
export interface Challenge {
  readonly id: number;
  readonly guildId: string;
  readonly endsAt: number;
  readonly board: string;
  readonly deal: Deal;
  /** The person's place in turn order. */
  readonly seat: Seat;
  /** For the opponent, and for cards that are drawn out of a hand. */
  readonly seed: number;
}
