import type { Logger } from "pino";
import type { Choice, Question } from "../ai/levels.ts";
import type { Puzzle } from "../ai/puzzles/generate.ts";
import type { ReviewPart, ReviewTask } from "../ai/review.ts";
import type * as Mapmaker from "../atlas/worker.ts";
import type { Dice } from "../engine/dice.ts";
import type { Box } from "../formats/box.ts";
import type { Store } from "../store/store.ts";
import type { Listener } from "./events.ts";
import type { Quota } from "./maps/quota.ts";
import type { Place } from "./match/types.ts";

/** A worker's entries, as they are called from another thread. */
export type Remote<Entries> = {
  readonly [Name in keyof Entries]: Entries[Name] extends (task: infer Task) => infer T
    ? (task: Task) => Promise<T>
    : never;
};

/** Everything outside the rules that games depend on. Tests pass their own clock and dice. */
export interface World {
  readonly store: Store;
  readonly box: Box;
  readonly now: () => number;
  readonly dice: Dice;
  readonly think: (question: Question) => Promise<Choice>;
  /** Like `think`, for work that nobody's turn waits for. */
  readonly review: (task: ReviewTask) => Promise<ReviewPart>;
  /** Likewise, a day's puzzle. */
  readonly puzzle: (date: string) => Promise<Puzzle>;
  readonly mapmaker: Remote<typeof Mapmaker>;
  /** What the chat platform says now: whether every member of a server can see a channel or a thread. */
  readonly everyoneSees: (guildId: string, place: Place) => boolean;
  readonly quota: Quota;
  readonly log: Logger;
  readonly listeners: readonly Listener[];
}

/** Whoever looks at something in a server. With no `userId`, the whole channel does. */
export interface Viewer {
  readonly guildId: string;
  readonly userId: string | null;
  /** What the chat platform says of a channel or a thread. It is asked only as needed, as a server may have thousands. */
  readonly sees: (place: Place) => boolean;
}

export interface Someone {
  readonly userId: string;
  readonly name: string;
}

/** The person who asks for something, with what their server says about them. */
export interface Actor extends Someone, Omit<Viewer, "userId"> {
  readonly moderator: boolean;
  readonly manager: boolean;
  readonly roles: readonly string[];
}

/** A game, and the version of it that a request was made on. Without one, the request holds for any. */
export interface GameRef {
  readonly id: number;
  readonly version?: number;
}
