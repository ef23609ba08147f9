import { createHash } from "node:crypto";
import type { CompetitionRef, Overview, Selection } from "../../competitions/index.ts";
import type { Audience, Games, LiveView, Session, Viewer } from "../../games/index.ts";
import { isInAudience } from "../../games/index.ts";
import type { Services, Watched } from "../../services.ts";
import type { Language } from "../../text/languages.ts";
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
  private readonly audiences = new Map<string, Audience | undefined>();
  private readonly overviews = new Map<string, Overview>();
  private readonly games: Games;

  constructor(private readonly services: Services) {
    this.games = services.games;
  }

  personal(session: Session, gameId: number): Personal {
    const { guildId, userId } = session;
    const next = this.games.looking
      .agenda({ guildId, userId, sees: () => false })
      .waiting.find(({ id }) => id !== gameId);
    return {
      next: next ? { id: next.id, name: next.name } : null,
      language: this.languageFor(session),
    };
  }

  languageFor(session: Session): Language {
    return languageOf(this.games.people.personalSettings(session).language ?? session.locale);
  }

  /** For someone who may see the competition. It is the same for all of them. */
  overview(viewer: Viewer, { kind, id }: CompetitionRef, wanted: Selection): Overview {
    const door = kind === "league" ? this.services.leagues : this.services.tournaments;
    return remember(this.overviews, JSON.stringify([kind, id, wanted]), () => door.overview(viewer, id, wanted));
  }

  maySee(viewer: Viewer, watched: Watched): boolean {
    const audience = remember(this.audiences, JSON.stringify(watched), () => this.services.audienceFor(watched));
    return audience !== undefined && isInAudience(audience, viewer);
  }

  /** Whether the session's owner is one of a game's players. The game may be another server's. */
  playsIn({ userId, guildId }: Session, gameId: number): boolean {
    return this.maySee({ guildId, userId, sees: () => false }, gameId);
  }

  /** For someone who may see the game. Watchers are all shown what the channel is, so most of them share one state. */
  state(session: Session, gameId: number, personal: Personal): Digested {
    const viewer = {
      guildId: session.guildId,
      userId: this.playsIn(session, gameId) ? session.userId : null,
      sees: () => true,
    };
    const key = [viewer.guildId, viewer.userId, gameId, personal.language, personal.next?.id].join();
    return remember(this.states, key, () => {
      const state = { ...stateOf(this.games.looking.live(viewer, gameId)), ...personal };
      return { state, digest: createHash("sha256").update(JSON.stringify(state)).digest("base64") };
    });
  }

  hello(viewer: Viewer & { readonly userId: string }, gameId: number, { state }: Digested): Encoded {
    const start = this.games.looking.startPosition(viewer, gameId);
    const events = this.games.looking.log(viewer, gameId);
    return encode({ type: "hello", userId: viewer.userId, map: start.map, start: mapless(start), events, state });
  }

  update(viewer: Viewer, gameId: number, { state, digest }: Digested, from: number): Encoded {
    return remember(this.updates, `${digest} ${from}`, () =>
      encode({ type: "update", events: this.games.looking.log(viewer, gameId, from), state }),
    );
  }
}

function stateOf({
  game,
  position,
  placing,
  conclusion,
  player,
  hands,
  seen,
  puzzle,
}: LiveView): Omit<BoardState, keyof Personal> {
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
    suggestion: player.suggestion,
    plan: player.plan,
    planOutcome: player.planOutcome,
    note: player.note,
  };
  return {
    game: mapless(game),
    position: mapless(position),
    placing,
    conclusion,
    own,
    seen,
    puzzle: puzzle && { ...puzzle, view: mapless(puzzle.view) },
  };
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
