import { createHash } from "node:crypto";
import type { Games, LiveView, Session, Sessions, Viewer } from "../../games/index.ts";
import type { Services } from "../../services.ts";
import { languageOf } from "../../text/languages.ts";
import type { BoardState, Hello, Mapless, Update } from "../protocol.ts";

/** The part of a state that does not come from the game on the board. */
export type Personal = Pick<BoardState, "next" | "language">;

interface Digested {
  readonly state: BoardState;
  readonly digest: string;
}

interface Encoded {
  readonly bytes: Buffer;
  /** How many it carries. */
  readonly events: number;
}

/** What boards are told, each thing worked out once. It keeps what it has read, so it serves one moment only. */
export class States {
  private readonly states = new Map<string, Digested>();
  private readonly updates = new Map<string, Encoded>();
  private readonly tables = new Map<number, ReturnType<Sessions["tableOf"]>>();
  private readonly games: Games;
  private readonly sessions: Sessions;

  constructor({ games, sessions }: Services) {
    this.games = games;
    this.sessions = sessions;
  }

  personal(session: Session, gameId: number): Personal {
    const next = this.games.looking.agenda(session).waiting.find(({ id }) => id !== gameId);
    return {
      next: next ? { id: next.id, name: next.name } : null,
      language: languageOf(this.games.people.personalSettings(session).language ?? session.locale),
    };
  }

  /** Whether the session's owner has or had a seat in a game, which may be another server's. */
  playsIn({ userId, guildId }: Session, gameId: number): boolean {
    const table = remember(this.tables, gameId, () => this.sessions.tableOf(gameId));
    return table.guildId === guildId && table.userIds.includes(userId);
  }

  /** Watchers are all shown what the channel is, so most of them share one state. */
  state(session: Session, gameId: number, personal: Personal): Digested {
    const viewer = { guildId: session.guildId, userId: this.playsIn(session, gameId) ? session.userId : null };
    const key = [viewer.guildId, viewer.userId, gameId, personal.language, personal.next?.id].join();
    return remember(this.states, key, () => {
      const state = { ...stateOf(this.games.looking.live(viewer, gameId)), ...personal };
      return { state, digest: createHash("sha256").update(JSON.stringify(state)).digest("base64") };
    });
  }

  hello(session: Session, gameId: number, { state }: Digested): Encoded {
    const start = this.games.looking.startPosition(session, gameId);
    const events = this.games.looking.log(session, gameId);
    return encode({ type: "hello", userId: session.userId, map: start.map, start: mapless(start), events, state });
  }

  update(viewer: Viewer, gameId: number, { state, digest }: Digested, from: number): Encoded {
    return remember(this.updates, `${digest} ${from}`, () =>
      encode({ type: "update", events: this.games.looking.log(viewer, gameId, from), state }),
    );
  }
}

function stateOf({ game, position, placing, player, hands, seen }: LiveView): Omit<BoardState, keyof Personal> {
  const own = player && {
    seat: player.view.seat,
    hand: player.view.hand,
    hands,
    onTurn: player.onTurn,
    deeds: player.deeds,
    mayUndo: player.mayUndo,
    heading: player.heading ?? null,
    mayHint: player.mayHint,
    cue: player.cue,
    plan: player.plan,
    planOutcome: player.planOutcome,
    note: player.note,
  };
  return { game: mapless(game), position: mapless(position), placing, own, seen };
}

function encode(message: Hello | Update): Encoded {
  return { bytes: Buffer.from(JSON.stringify(message)), events: message.events.length };
}

export function mapless<T extends { readonly map: unknown }>({ map: _map, ...rest }: T): Mapless<T> {
  return rest;
}

function remember<Key, T>(known: Map<Key, T>, key: Key, workOut: () => T): T {
  const value = known.get(key) ?? workOut();
  known.set(key, value);
  return value;
}
