import type { Advice } from "../../ai/coach/verdict.ts";
import type { Level } from "../../ai/levels.ts";
import type { HouseRules } from "../../engine/house-rules.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { Heading } from "../../planning/drafts/track.ts";
import type { Timer } from "../clocks/types.ts";

export type Status = "lobby" | "playing" | "paused" | "over" | "cancelled";

/** Why a game is paused: by agreement, everyone timed out, its channel was deleted, or the bot was removed. */
export type Pause = "agreed" | "deserted" | "stranded" | "removed";

/** `away`: the AI keeps the seat until its person comes back. `resigned`: it keeps it for good. */
export type Presence = "invited" | "seated" | "away" | "resigned";

/** Why a seat places last. `overdrawn`: it had used more than its share when the game's time ran out. */
export type Forfeit = "resigned" | "dropped" | "timeouts" | "overdrawn" | "deserted";

export interface Player {
  /** Null for an AI, and for a person who had their data erased. */
  userId: string | null;
  name: string;
  /** Set on a seat that has been an AI's from the start. */
  readonly level: Level | null;
  readonly difficulty: number;
  presence: Presence;
  /** While the seat is only reserved. */
  invitedAt: number | null;
  /** Where track is heading, by company: a solo player runs five. */
  headings: Partial<Record<Seat, Heading>>;
  /** How many moves had been made when this person last ended a turn. */
  seenMoves: number;
  turns: number;
  timeUsed: number;
  /** The turns that the AI has played for this seat, whoever held it. */
  timeouts: number;
  timeoutsInARow: number;
  timedOutRound: number | null;
  /** It belongs to the seat, and in a rated game only an organiser's correction lifts it. */
  forfeit: Forfeit | null;
}

/** Where a game stands, kept beside the snapshot so that lists and clocks need not open it. */
export interface Progress {
  turn: number;
  round: number;
  /** The player who is up. In solo that is always the one person. */
  seat: Seat;
  moves: number;
  /** How many moves had been made when this turn began. */
  turnBegan: number;
  /** How many moves the channel has been told about. */
  announced: number;
  /** The clock ran out, and the AI finishes this turn. */
  timedOut: boolean;
  /** The clock has been started afresh once this turn, for a substitute. */
  extended?: boolean;
}

/** The table that a competition seated a game at. Only the competition reads it. */
export interface TableRef {
  readonly id: number;
  readonly tableId: number;
}

/** How a game is run. Whoever opens it says so, and the service asks nothing else about who that was. */
export interface Policy {
  /** Its players may pause it, cancel it, change its clock and hand over their seats. */
  readonly selfGoverned: boolean;
  /** It pauses when nobody is playing, and expires when idle. Otherwise the AI plays on. */
  readonly waitsForPeople: boolean;
  /** It counts towards the server's limits on open games. */
  readonly limited: boolean;
  /** Each player's share of the time for the whole game, if that is limited. */
  readonly allowance: number | null;
  /** That time has run out. */
  readonly overtime: boolean;
}

/** What a lobby asks of those who join it, and how it starts. */
export interface LobbyTerms {
  /** It starts by itself with this many. */
  readonly seats: number | null;
  /** Only for people who finish their games. */
  readonly reliable: boolean;
  readonly houseRules: HouseRules;
  /** It is played with the server's own cards. */
  readonly ownCards?: true;
  /** The server's tile mix is too small for its map, so the standard one is used. */
  readonly tooFewTiles?: true;
}

/** What a private game is for. A trial plays on from before move number `move` of the game `of`, with its review's advice. */
export type Purpose =
  | { readonly kind: "game" | "lesson" }
  | { readonly kind: "trial"; readonly of: number; readonly move: number; readonly advice?: readonly Advice[] }
  | { readonly kind: "puzzle"; readonly date: string }
  | { readonly kind: "challenge"; readonly challengeId: number };

/** A channel or a thread. A public thread is seen by whoever sees its parent. */
export type Place = Readonly<Pick<Match, "channelId" | "parentId" | "hidden">>;

/** A game as people meet it in a channel, from its lobby to its result. The rules' own state is a `Game`. */
export interface Match {
  readonly id: number;
  readonly guildId: string;
  channelId: string;
  /** The channel that its thread is in or, for a game that the queue has just seated, will be. */
  parentId: string | null;
  /** Its channel is a private thread. */
  hidden: boolean;
  hostId: string | null;
  name: string | null;
  /** Fixed from the start on. */
  rules: Rules;
  terms: LobbyTerms;
  /** The key of its map in `Maps`. */
  readonly board: string;
  rated: boolean;
  status: Status;
  pause: Pause | null;
  /** Rises with every change that outdates the mover's controls, undo included. It is 0 until the game starts. */
  version: number;
  progress: Progress;
  /** Milliseconds for each turn. */
  clock: number | null;
  timer: Timer | null;
  policy: Policy;
  tournament: TableRef | null;
  /** Set on a private game, which only its host can find. */
  readonly purpose: Purpose | null;
  /** The message that carries its buttons. */
  postId: string | null;
  nudgedAt: number | null;
  readonly createdAt: number;
  /** Version 0.1 did not keep it. */
  endedAt: number | null;
  /** In turn order once it has started. A solo game has one. */
  players: Player[];
}
