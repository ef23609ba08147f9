import type { News } from "./news.ts";

export interface Address {
  readonly guildId: string;
  readonly channelId: string;
}

/** The moves from `from` up to `to`, and whose turn they led to. */
export interface TurnNotice {
  readonly kind: "turn";
  readonly matchId: number;
  readonly from: number;
  readonly to: number;
  readonly turn: number;
  readonly round: number;
  readonly seat: number;
  readonly lastRound: boolean;
  /** The mover's plan has played the first part of the turn. */
  readonly planned?: boolean;
}

export interface ReminderNotice {
  readonly kind: "reminder";
  readonly matchId: number;
  readonly turn: number;
  readonly reason: "turn" | "reminder" | "warning" | "nudge";
}

/** Something to tell a channel. Stored rows outlive releases: add kinds and fields, and keep the old ones working. */
export type Notice =
  | TurnNotice
  | ReminderNotice
  | { readonly kind: "lobby"; readonly matchId: number }
  /** The deadline on the game's post is out of date. With `restored`, so may the database be. */
  | { readonly kind: "deadline"; readonly matchId: number; readonly restored?: boolean }
  | { readonly kind: "result"; readonly matchId: number; readonly from: number }
  | { readonly kind: "proposal"; readonly matchId: number; readonly proposalId: number }
  /** With `callOut`, the people in `ping` are listed below news that does not name them. */
  | { readonly kind: "announcement"; readonly news: News; readonly ping: readonly string[]; readonly callOut: boolean }
  /** News as version 0.1 stored it, already worded. */
  | { readonly kind: "news"; readonly text: unknown; readonly ping: readonly string[] }
  /** Takes the buttons off a post, and with `dropsPicture` its board too. */
  | { readonly kind: "retire"; readonly messageId: string; readonly dropsPicture?: boolean }
  | { readonly kind: "picture"; readonly post: TurnNotice; readonly messageId: string }
  /** Opens the thread of a game that the queue has seated. */
  | { readonly kind: "thread"; readonly matchId: number }
  | { readonly kind: "open-tables" }
  /** Asks a game's people whether it may be shared. */
  | { readonly kind: "share-request"; readonly matchId: number; readonly by: string }
  /** No post: it brings the server's champion role up to date. */
  | { readonly kind: "champion-role" }
  /** Tells a role that players are wanted. */
  | { readonly kind: "call"; readonly roleId: string }
  | { readonly kind: "challenge"; readonly challengeId: number }
  /** The day's post, and an edit of its count. */
  | { readonly kind: "puzzle" | "puzzle-solvers"; readonly date: string }
  | { readonly kind: "sign-up"; readonly tournamentId: number }
  | { readonly kind: "check-in"; readonly tournamentId: number; readonly ping: readonly string[] }
  | { readonly kind: "league"; readonly leagueId: number }
  /** It is `quiet` after a correction that left the champion as they were. */
  | { readonly kind: "season-over"; readonly leagueId: number; readonly season: number; readonly quiet?: boolean }
  | { readonly kind: "table"; readonly tableId: number }
  | { readonly kind: "standings"; readonly tournamentId: number; readonly round: number };
