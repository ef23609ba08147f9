/** Someone whom an organiser took out of a tournament or a league, and has not let back in. */
export interface Removal {
  readonly competitionId: number;
  /** A keyed hash of their id, which is all that is left once they have their data erased. */
  readonly mark: string;
  readonly userId: string | null;
  readonly name: string;
}
