import type { Address } from "../posts/types.ts";
import { PACES } from "./matching.ts";

export type Pace = (typeof PACES)[number];

/** The game that someone is looking for. */
export interface Wish {
  /** Null for any number. */
  readonly players: number | null;
  readonly pace: Pace;
  readonly rated: boolean;
  /** Only with people who finish their games. */
  readonly reliable: boolean;
}

/** A place in a server's queue. */
export interface Seeker extends Wish, Address {
  readonly userId: string;
  readonly name: string;
  readonly since: number;
  /** The table that they have been seated at. Their place is kept until its thread opens. */
  readonly matchId: number | null;
}
