/**
 * What the touch board's page and its server say to each other. It imports only types, so the page can bundle it.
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
 *   page    `act`, `undo` or `sit`, one at a time. The server sends the `update`, if any, and then `done` or `refused`.
 *   page    `ping`, to learn whether the connection lives. The server sends `pong`.
 *
 * A request that got no answer is sent again, unchanged, after the next `hello`. It is made once, and gets the same
 * `done`. The socket closes with a code from `CLOSE`; after any other code the page connects again, backing off.
 *
 * The content policy allows scripts, styles, fonts, workers and connections from this origin only, and images also
 * from `data:` and `blob:`. So no inline script, `<style>` or `style="…"` in markup; `element.style` works.
 */
import type { Event } from "../engine/event.ts";
import type { Refusal } from "../engine/outcome.ts";
import type { PublicView } from "../engine/view.ts";
import type { Contract, GameMap, Seat } from "../engine/vocabulary.ts";
import type { Decision, GameRefusal, GameView, Heading, LogEntry, Placing, Report } from "../games/index.ts";
import type { Language } from "../text/languages.ts";

export const CLOSE = {
  /** No session for this game's server, or it has ended. The person needs a new link. Do not connect again. */
  signedOut: 4401,
  /** The game has not started, or is no longer stored. Do not connect again. */
  noGame: 4404,
  /** The person has opened too many boards, and this was the oldest. Connect again only when they ask. */
  replaced: 4409,
  /** Too many messages, or the server is full. Connect again after some seconds. */
  busy: 4429,
  /** The page sent something that is not a `PageMessage`. Reloading fetches the current page. */
  malformed: 4400,
} as const;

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
}

export interface BoardState {
  /** `game.version` goes back with each request. */
  readonly game: Mapless<GameView>;
  /** For the mover, the game as it is. For the others, as the last finished turn left it. */
  readonly position: Mapless<PublicView>;
  /** The result, or what it would be if the game ended now. */
  readonly placing: Placing;
  /** Null for a watcher, and for everyone once the game has ended. */
  readonly own: Own | null;
  /** How many events there were when this person last ended a turn. For a watcher, all but the last turn's. */
  readonly seen: number;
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
  /** For `undo`, the events are those taken back. For `sit` there are none. */
  readonly report: Report;
}

export type BoardRefusal =
  | { readonly code: "illegal-move"; readonly reason: Refusal }
  | { readonly code: Exclude<GameRefusal["code"], "illegal-move"> }
  /** The server failed, as with a full disk. Nothing was changed. */
  | { readonly code: "failed" };

export interface RefusedRequest {
  readonly type: "refused";
  readonly id: string;
  readonly refusal: BoardRefusal;
}

export type ServerMessage = Hello | Update | Done | RefusedRequest | { readonly type: "pong" };

interface Numbered {
  /** Random, and new for each request: 8 to 64 letters, digits, `-` or `_`. */
  readonly id: string;
  readonly version: number;
}

export type PageRequest =
  | (Numbered & { readonly type: "act" } & Decision)
  | (Numbered & { readonly type: "undo" })
  /** Takes back a seat that the AI is keeping (`presence` is "away"). Only looking at the board does not. */
  | (Numbered & { readonly type: "sit" });

export type PageMessage = PageRequest | { readonly type: "ping" };
