import type { Event } from "../../engine/event.ts";
import type { Waking } from "../clocks/types.ts";

export interface Person extends Pick<Waking, "zone" | "quiet"> {
  readonly userId: string;
  /** Milliseconds until the first reminder; null for none. */
  readonly reminders: number | null;
  readonly dm: boolean;
  /** Their name is shown in what is shared outside a server. */
  readonly named: boolean;
  /** Null follows their Discord client. */
  readonly language: string | null;
  /** The first-time tips they have seen. */
  readonly tips: readonly string[];
}

export interface Member {
  readonly guildId: string;
  readonly userId: string;
}

export interface Block {
  readonly userId: string;
  /** A keyed hash of the blocked person's id, which is all that is left once they have their data erased. */
  readonly mark: string;
  readonly blockedId: string | null;
  readonly name: string;
}

/** One browser's right to be one person in one server. */
export interface Session {
  /** Of the secret in its cookie. */
  readonly hash: string;
  readonly userId: string;
  readonly guildId: string;
  /** The language of the chat client that its last link was made for. */
  readonly locale: string | null;
  /** When a link last opened or renewed it. */
  readonly openedAt: number;
  readonly expiresAt: number;
  /** When its owner was last known to be in the server. */
  readonly memberAt: number;
}

/** What a session's last request in a game did, in case it is sent again. */
export interface Receipt {
  readonly session: string;
  readonly matchId: number;
  readonly requestId: string;
  readonly report: {
    readonly events: readonly Event[];
    readonly drawn: readonly number[];
    readonly turnEnded: boolean;
  };
}
