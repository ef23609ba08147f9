export interface Career {
  readonly games: number;
  readonly wins: number;
  /** Short games are left out. */
  readonly averageScore: number | null;
  /** Milliseconds for each turn. */
  readonly pace: number | null;
}

export interface Rating {
  readonly guildId: string;
  readonly userId: string;
  readonly name: string;
  readonly mu: number;
  readonly sigma: number;
  readonly rating: number;
  readonly games: number;
}
