import type { Mode, Seat } from "../../engine/vocabulary.ts";

/** `walkover`: at most one person was left. `deadline`: a table was still unfinished long after its deadline. */
export type Ending = "played" | "walkover" | "deadline";

export interface Correction {
  readonly seat: Seat;
  readonly place: number;
  /** Ties with whoever has that place, instead of moving them down. */
  readonly shared: boolean;
}

/** All that a game's placing depends on. */
export interface GameFacts {
  readonly ending: Ending;
  readonly round: number;
  /** `rank` is by the game's own rules, forfeits aside. */
  readonly seats: readonly { readonly score: number; readonly rank: number; readonly forfeit: boolean }[];
  /** In the order in which they were made. */
  readonly corrections: readonly Correction[];
}

export interface SeatResult {
  readonly place: number;
  readonly score: number;
  /** Earns nothing, however many others share last place and whatever the AI scored. */
  readonly forfeit: boolean;
}

/** A holder began and ended in the seat. Otherwise the one who began was replaced, and the last is a substitute. */
export type Role = "holder" | "replaced" | "substitute";

/** Which way a result may not move the rating that is shown. */
export type RatingBound = "no-gain" | "no-loss" | "no-change";

/** How one finished game went for one person. Its place, win, score and bound are copied from the placing. */
export interface Result {
  readonly matchId: number;
  readonly userId: string;
  readonly guildId: string;
  readonly name: string;
  readonly seat: Seat;
  readonly role: Role;
  readonly mode: Mode;
  readonly mapId: string;
  readonly place: number;
  readonly won: boolean;
  /** Null for someone who did not see the game through. */
  readonly score: number | null;
  readonly turns: number;
  readonly timeUsed: number;
  readonly rated: boolean;
  readonly bound: RatingBound | null;
  /** The skill that it left them with. Version 0.1 kept only the latest. */
  readonly mu: number | null;
  readonly sigma: number | null;
  readonly ratingBefore: number | null;
  readonly ratingAfter: number | null;
  /** The order in which the server's games finished. */
  readonly sequence: number;
}
