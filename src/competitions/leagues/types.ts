import type { HouseRules } from "../../engine/house-rules.ts";

export interface LeagueRules {
  /** For each member in a season. */
  readonly games: number;
  readonly tableSize: number;
  readonly seasonLength: number;
  readonly clock: number | null;
  readonly cap: number;
  readonly houseRules: HouseRules;
}

/** Seasons that follow one another. Each division of each season is a `Tournament`. */
export interface League {
  readonly id: number;
  readonly guildId: string;
  readonly channelId: string;
  readonly name: string;
  /** `waiting`: for its next season. `closing`: its running season is the last. */
  status: "waiting" | "running" | "closing" | "ended";
  readonly rules: LeagueRules;
  /** The maps that its tables take in turn, as keys in `Maps`. */
  readonly boards: readonly string[];
  /** The latest that has begun, from 1. */
  season: number;
  /** When the next season begins, at the earliest. Null while there are too few members. */
  startsAt: number | null;
  postId: string | null;
}

/** Someone who has asked to play in a league's next season. Their forfeits may still keep them out of it. */
export interface LeagueMember {
  readonly leagueId: number;
  readonly userId: string;
  readonly name: string;
  readonly since: number;
}
