import type { HouseRules } from "../../engine/house-rules.ts";
import type { CityTiles } from "../../engine/setup.ts";
import type { SeatResult } from "../../games/index.ts";

export const FEWEST_ENTRANTS = 4;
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
  readonly houseRules: HouseRules;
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
  /** Set only for one that ended under version 0.2 or earlier. */
  readonly announced: AnnouncedTitle | null;
}

/** A title as an earlier version awarded it. It holds as long as the corrections are those that it was awarded under. */
export interface AnnouncedTitle {
  /** Entrants' ids. */
  readonly champions: readonly number[];
  /** `TableCorrection` ids, in ascending order. */
  readonly corrections: readonly number[];
}

/** Why someone stopped taking part, other than by forfeiting. `removed` is by an organiser. */
export type Departure = "left" | "removed" | "erased";

/** Something that was done with an entry. Acts are stored, so add kinds and change none. */
export type Act =
  /** They gave up their seat in this round of a tournament. A correction may lift the forfeit. */
  | { readonly kind: "forfeited"; readonly round: number }
  /** They were taken out at once, with any seats that they had. */
  | { readonly kind: "withdrawn"; readonly why: Departure }
  /** An organiser put the entry back into play. */
  | { readonly kind: "reinstated" }
  /** They stopped being a member of the division's league, which leaves the division's results as they are. */
  | { readonly kind: "departed"; readonly why: Departure }
  /** They became a member again. With `afresh` they had been out of the division, so its forfeits do not strike them off. */
  | { readonly kind: "rejoined"; readonly afresh: boolean };

export interface Entrant {
  readonly id: number;
  readonly tournamentId: number;
  /** Null for a person who had their data erased. */
  userId: string | null;
  name: string;
  checkedIn: boolean;
  /** Oldest first. */
  readonly acts: readonly Act[];
}

/** An entrant, with what follows from their acts and the results. */
export interface EntrantView extends Readonly<Entrant> {
  /** Not to be paired again. */
  readonly dropped: boolean;
  readonly champion: boolean;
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

/** All that standings need to know of a table. */
export type Scorecard = Pick<Table, "round" | "final" | "entrants" | "outcome">;

/** A correction that has not been taken back. */
export interface TableCorrection {
  readonly id: number;
  readonly tournamentId: number;
  readonly tableId: number;
  /** The seat that was moved. */
  readonly seat: number;
  /** The outcome that it replaced, for a table whose game has no facts of its own to go back to. */
  readonly previous: readonly SeatResult[] | null;
}
