export interface Career {
  readonly games: number;
  readonly wins: number;
  /** Short games are left out. */
  readonly averageScore: number | null;
  /** Milliseconds for each turn. */
  readonly pace: number | null;
}
