import { createHash } from "node:crypto";
import type { Answer, GameRefusal, Games, LiveView, Session, Viewer } from "../../games/index.ts";
import { languageOf } from "../../text/languages.ts";
import type { BoardState, Hello, Mapless } from "../protocol.ts";

/** The part of a state that does not come from the game on the board. */
export type Personal = Pick<BoardState, "next" | "language">;

/** The rest, as JSON fields without their braces, so that it is encoded once for all of a game's watchers. */
export interface Encoded {
  readonly fields: string;
  readonly digest: string;
}

/** What boards are told, each thing worked out once. It keeps what it has read, so it serves one moment only. */
export class States {
  private readonly encoded = new Map<string, Encoded>();
  private readonly logs = new Map<string, { json: string; count: number }>();
  private readonly players = new Map<number, ReadonlySet<string | null>>();

  constructor(private readonly games: Games) {}

  personal(session: Session, gameId: number): Personal {
    const next = granted(this.games.gamesOf(session)).find(
      ({ id, waitsFor }) => waitsFor === session.userId && id !== gameId,
    );
    return {
      next: next ? { id: next.id, name: next.name } : null,
      language: languageOf(granted(this.games.personalSettings(session)).language ?? session.locale),
    };
  }

  /** Whether the session's owner has or had a seat in a game, which may be another server's. */
  playsIn({ userId, guildId }: Session, gameId: number): boolean {
    let players = this.players.get(gameId);
    if (!players) {
      const game = this.games.game({ guildId, userId: null }, gameId);
      if (!game.ok) return false;
      players = new Set(game.value.players.map((player) => player.userId));
      this.players.set(gameId, players);
    }
    return players.has(userId);
  }

  ofGame(session: Session, gameId: number): Encoded {
    const userId = this.playsIn(session, gameId) ? session.userId : null;
    return remember(this.encoded, `${session.guildId} ${gameId} ${userId}`, () => {
      const view = granted(this.games.live({ guildId: session.guildId, userId }, gameId));
      const fields = JSON.stringify(stateOf(view)).slice(1, -1);
      return { fields, digest: createHash("sha256").update(fields).digest("base64") };
    });
  }

  events(viewer: Viewer, gameId: number, from: number): { json: string; count: number } {
    return remember(this.logs, `${viewer.guildId} ${gameId} ${from}`, () => {
      const entries = granted(this.games.log(viewer, gameId, from));
      return { json: JSON.stringify(entries), count: entries.length };
    });
  }

  /** What `hello` has that `update` has not. */
  opening(session: Session, gameId: number): Omit<Hello, "events" | "state"> {
    const start = granted(this.games.startPosition(session, gameId));
    return { type: "hello", userId: session.userId, map: start.map, start: mapless(start) };
  }
}

/** The door will not show this game. */
export class NoGame extends Error {}

function granted<T>(answer: Answer<T, GameRefusal>): T {
  if (!answer.ok) throw new NoGame(answer.refusal.code);
  return answer.value;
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
  };
  return { game: mapless(game), position: mapless(position), placing, own, seen };
}

function mapless<T extends { readonly map: unknown }>({ map: _map, ...rest }: T): Mapless<T> {
  return rest;
}

function remember<T>(known: Map<string, T>, key: string, workOut: () => T): T {
  const value = known.get(key) ?? workOut();
  known.set(key, value);
  return value;
}
