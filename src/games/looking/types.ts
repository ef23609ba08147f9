/** How one person has fared against another, over the games in which both have a result. */
export interface Rivalry {
  readonly games: number;
  readonly ahead: number;
  readonly behind: number;
}
