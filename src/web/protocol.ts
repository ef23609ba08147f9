import type { Overview } from "../competitions/index.ts";
import type { Advice, Conclusion, LessonView, PuzzleView } from "../games/index.ts";

/**
 * What the touch board's page and its server say to each other. It imports only types, so that the page can bundle it.
 * The server checks what the page sends with the schemas in `schemas.ts`.
 *
 * A link is `${PUBLIC_URL}/game/<id>#<secret>`. PUBLIC_URL may have a path, so the page uses relative addresses only.
 *
 *   GET  game/<id>               The page, the same for every game and person. It spends nothing.
 *   GET  game/assets/<file>      Its hashed files, which index.html names as `./assets/<file>`.
 *   POST game/<id>/session       `Entry` as JSON. 200 `Admitted` and a cookie, or 401 `TurnedAway`.
 *                                400 malformed, 403 another origin, 413 too large, 429 too often.
 *   GET  game/<id>/socket?as=<userId>
 *                                The WebSocket. One browser can hold sessions for several people, so the page keeps
 *                                `Admitted.userId` for the tab. Without `as`, the newest session in that server counts.
 *
 * The page posts the secret if the address has one, removes it from the address, and opens the socket. Then:
 *
 *   server  `hello`, once on every connection: the map, the start, all events so far and the state.
 *   server  `update`, whenever anything that this person may see has changed, and never otherwise.
 *   page    A `Change`, one at a time. The server sends the `update`, if any, and then `done` or `refused`.
 *   page    A `Query`, likewise. The server sends `answer` or `refused`, and for a hint a `pong` while it thinks.
 *   page    `ping`, to learn whether the connection lives. The server sends `pong`.
 *
 * A request that got no answer is sent again, unchanged, after the next `hello`. It is made once, and gets the same
 * `done`. The socket closes with a code from `CLOSE`; after any other code the page connects again, backing off.
 *
 * A competition's page is `game/tournament/<id>` or `game/league/<id>`, with the same `session` and `socket`. The
 * socket's query may hold a `Selection`. It is sent an `OverviewMessage` at first and after every change, and may only `ping`.
 *
 * A shared link is `game/watch/<token>` or `game/follow/<token>`, and has no session. Its page polls `<link>/state` for a
 * `Hello` or an `OverviewMessage`. That is 404 once it is withdrawn, and 429 or 503 when it should come back later.
 *
 * The content policy allows scripts, styles, fonts, workers and connections from this origin only, and images also
 * from `data:` and `blob:`. So no inline script, `<style>` or `style="…"` in markup; `element.style` works.
 */

import type { Event } from "../engine/event.ts";
import type { Refusal } from "../engine/outcome.ts";
import type { PublicView, SeatView } from "../engine/view.ts";
import type { Contract, GameMap, Seat } from "../engine/vocabulary.ts";
import type {
  Attempt,
  Cue,
  Decision,
  GameRefusal,
  GameView,
  Heading,
  Hint,
  LogEntry,
  MistakeView,
  Placing,
  PlanOutcome,
  PlanView,
  Report,
  ReviewView,
} from "../games/index.ts";
import type { Language } from "../text/languages.ts";

export const CLOSE = {
  /** No session that may see such a game, or it has ended. The person needs a new link. Do not connect again. */
  signedOut: 4401,
  /** The game has not started, is no longer stored, or can no longer be seen. Do not connect again. */
  noGame: 4404,
  /** The person has opened too many boards, and this was the oldest. Connect again only when they ask. */
  replaced: 4409,
  /** Too many messages, the server is full, or Discord has not said who this is. Connect again after some seconds. */
  busy: 4429,
  /** The page sent something that is not a `PageMessage`. Reloading fetches the current page. */
  malformed: 4400,
} as const;

/** The folders of shared links. */
export const VISITED = { game: "watch", competition: "follow" } as const;

export interface OverviewMessage {
  readonly type: "hello";
  /** Empty for a visitor. */
  readonly userId: string;
  readonly language: Language;
  readonly overview: Overview;
}

/** In bytes, for a message or a posted body. */
export const LARGEST_MESSAGE = 4096;

export interface Entry {
  readonly secret: string;
}

export interface Admitted {
  readonly userId: string;
}

/** `link.invalid`: altered, for another game or server, or made before its owner ended their sessions. */
export interface TurnedAway {
  readonly code: "link.spent" | "link.expired" | "link.invalid";
}

/** The map is sent once, in `hello`. The page puts it back with `{ ...value, map }`. */
export type Mapless<T> = Omit<T, "map">;

/** What only someone with a seat in a running game gets. `{ ...position, map, seat, hand }` is their `SeatView`. */
export interface Own {
  /** The company they play. In solo, the one whose token was drawn. */
  readonly seat: Seat;
  readonly hand: readonly Contract[];
  /** In solo, the hands of all five companies. */
  readonly hands: readonly (readonly Contract[])[] | null;
  readonly onTurn: boolean;
  /** Their actions so far this turn. They are in `position`, and not yet among the events. */
  readonly deeds: readonly Event[];
  readonly mayUndo: boolean;
  readonly heading: Heading | null;
  readonly mayHint: boolean;
  /** In the guided game, the move to make. */
  readonly cue: Cue | null;
  /** In Try it, the next move of the better turn. */
  readonly suggestion: Advice | null;
  /** Null unless they have a turn to wait for. */
  readonly plan: PlanView | null;
  readonly planOutcome: PlanOutcome | null;
  readonly note: string | null;
}

export interface BoardPuzzle extends Omit<PuzzleView, "view"> {
  readonly view: Mapless<SeatView>;
}

export interface BoardState {
  /** `game.version` goes back with each request. */
  readonly game: Mapless<GameView>;
  /** For the mover, the game as it is. For the others, as the last finished turn left it. */
  readonly position: Mapless<PublicView>;
  /** The result, or what it would be if the game ended now. */
  readonly placing: Placing;
  /** How it ended. Null while it goes on. */
  readonly conclusion: Conclusion | null;
  /** Null for a watcher, and for everyone once the game has ended. */
  readonly own: Own | null;
  /** How many events there were when this person last ended a turn. For a watcher, all but the last turn's. */
  readonly seen: number;
  /** The puzzle that this game is a try at. */
  readonly puzzle: BoardPuzzle | null;
  /** Another game in this server that waits for them. Its page is `./<id>`, and needs no secret. */
  readonly next: { readonly id: number; readonly name: string | null } | null;
  readonly language: Language;
}

export interface Hello {
  readonly type: "hello";
  readonly userId: string;
  readonly map: GameMap;
  /** The game before its first move. In solo no token has been drawn yet. */
  readonly start: Mapless<PublicView>;
  /** Every event of every finished turn. */
  readonly events: readonly LogEntry[];
  readonly state: BoardState;
}

export interface Update {
  readonly type: "update";
  /** Those of the turns that have finished since the last message, to be appended. */
  readonly events: readonly LogEntry[];
  readonly state: BoardState;
}

export interface Done {
  readonly type: "done";
  readonly id: string;
  /** For `undo`, the events are those taken back. For all but `act` and `undo` there are none. */
  readonly report: Report;
}

/** The refusals that a board's requests can meet. None has a fact other than `limit` that the page needs. */
export const BOARD_SUBJECTS = [
  "game",
  "panel",
  "undo",
  "plan",
  "note",
  "hint",
  "lesson",
  "history",
  "review",
  "challenge",
  "private",
  "puzzle",
] as const;
export type BoardCode = Extract<GameRefusal["code"], `${(typeof BOARD_SUBJECTS)[number]}.${string}`>;

export type BoardRefusal =
  | { readonly code: "illegal-move"; readonly reason: Refusal }
  | { readonly code: BoardCode; readonly limit?: number }
  /** The server failed, as with a full disk. Nothing was changed. */
  | { readonly code: "failed" };

export interface RefusedRequest {
  readonly type: "refused";
  readonly id: string;
  readonly refusal: BoardRefusal;
}

export interface BoardMistake extends Omit<MistakeView, "view"> {
  readonly view: Mapless<SeatView>;
}

export interface BoardLesson extends Omit<LessonView, "view"> {
  readonly view: Mapless<SeatView>;
}

export type Reply =
  | { readonly to: "hint"; readonly hint: Hint }
  /** Asked for again until it is ready. */
  | {
      readonly to: "review";
      readonly review: Omit<ReviewView, "mistakes" | "lessons">;
      readonly lessons: readonly BoardLesson[];
      readonly mistakes: readonly BoardMistake[];
    }
  | { readonly to: "record"; readonly name: string; readonly json: string }
  | { readonly to: "ranking"; readonly ranking: readonly Attempt[] }
  /** The private game that plays on from a move, follows the lesson, or is the next try. Its page is `./<gameId>`. */
  | { readonly to: "try" | "real-game" | "puzzle"; readonly gameId: number };

export interface Answered {
  readonly type: "answer";
  readonly id: string;
  readonly reply: Reply;
}

export type ServerMessage = Hello | Update | Done | Answered | RefusedRequest | { readonly type: "pong" };

interface Numbered {
  /** Random, and new for each request: 8 to 64 letters, digits, `-` or `_`. */
  readonly id: string;
  readonly version: number;
}

export type Change =
  | ({ readonly type: "act" } & Decision)
  | { readonly type: "undo" }
  | { readonly type: "resign" }
  /** Takes back a seat that the AI is keeping (`presence` is "away"). Only looking at the board does not. */
  | { readonly type: "sit" }
  /** Replaces the plan. Its version is the plan's stamp. */
  | { readonly type: "plan"; readonly steps: readonly Decision[] }
  | { readonly type: "note"; readonly text: string };

/** Asking twice does no harm. */
export type Query =
  | { readonly type: "hint" }
  /** A review that has failed is begun again only with `retry`. */
  | { readonly type: "review"; readonly retry?: boolean }
  | { readonly type: "record" }
  | { readonly type: "ranking" }
  /** After the lesson: a private game against the easiest opponent. */
  | { readonly type: "real-game" }
  /** After a miss: the next try at the same puzzle. */
  | { readonly type: "puzzle" }
  | { readonly type: "try"; readonly move: number };

export type PageRequest = Numbered & (Change | Query);

export type PageMessage = PageRequest | { readonly type: "ping" };
