export interface Server {
  readonly guildId: string;
  /** The server's locale in Discord, used while `language` is null. */
  readonly locale: string;
  readonly language: string | null;
  readonly map: string;
  readonly clock: number | null;
  readonly rated: boolean;
  /** Where games may start; empty for anywhere. */
  readonly channels: readonly string[];
  readonly gamesPerPerson: number;
  readonly gamesPerServer: number;
  readonly organiserRole: string | null;
  /** A turn's post keeps its picture once a newer one has followed. */
  readonly keepBoards: boolean;
  /** Where each week's challenge has its ranking posted. */
  readonly challengeChannel: string | null;
  /** Each day's puzzle is posted there too. */
  readonly postsPuzzle: boolean;
  /** Its games and competitions may be shown to people outside it. */
  readonly sharing: boolean;
  /** Where a list of the open tables is kept up to date, and the post that holds it. */
  readonly listChannel: string | null;
  readonly listPostId: string | null;
  /** Who is called when players are wanted, and when they last were. */
  readonly pingRole: string | null;
  readonly rolePingedAt: number | null;
}
