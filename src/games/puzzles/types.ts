/** One person's tries at one day's puzzle, in whichever servers. */
export interface PuzzleResult {
  readonly userId: string;
  readonly date: string;
  /** Where the last try was made. Null once that server's data is deleted. */
  readonly guildId: string | null;
  /** For each try, their final points less the best rival's. */
  readonly margins: readonly number[];
  readonly solved: boolean;
  /** Every try was begun on the puzzle's own day. Anything later is practice. */
  readonly onTheDay: boolean;
}

/** A server's latest daily post. Its id is null until it has been sent. */
export interface PuzzlePost {
  readonly guildId: string;
  readonly date: string;
  readonly channelId: string;
  readonly postId: string | null;
}
