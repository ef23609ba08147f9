/** Hours of the day in a person's time zone. */
export interface QuietHours {
  readonly from: number;
  readonly to: number;
}

export interface Waking {
  readonly zone: string;
  readonly quiet: QuietHours | null;
  /** The end of a holiday. No time before it is waking time. */
  readonly awayUntil?: number;
}

/** The running turn's clock. It keeps the hours it was started with, so later settings cannot move it. */
export interface Timer {
  readonly startedAt: number;
  readonly deadline: number | null;
  readonly waking: Waking;
}

export interface Holiday {
  readonly guildId: string;
  readonly userId: string;
  readonly since: number;
  /** For one that was cut short, when that was. */
  readonly until: number;
  readonly cutShort: boolean;
}

/** A spell in which nobody could move, and which has yet to be given back to one game. */
export interface DowntimeCredit {
  /** Counts from 1 among those that wait. */
  readonly id: number;
  readonly matchId: number;
  readonly since: number;
  readonly until: number;
  /** The database is a backup, so the game may have gone on in its channel. */
  readonly restored: boolean;
}

/** One server, or with null every server that is not having an outage of its own. */
export type Scope = string | null;
