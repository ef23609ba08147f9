import { hash } from "node:crypto";
import type { WebSocket } from "@fastify/websocket";
import type { CompetitionRef, Selection } from "../../competitions/index.ts";
import type { Session, Viewer } from "../../games/index.ts";
import type { Watched } from "../../services.ts";
import type { OverviewMessage, ServerMessage } from "../protocol.ts";
import { CLOSE } from "../protocol.ts";
import { LARGEST_BACKLOG } from "./limits.ts";
import type { Personal, States } from "./states.ts";

/** What has been committed since pages last caught up. */
export interface Changes {
  readonly games: readonly number[];
  readonly competitions: boolean;
}

/** One open page. It remembers only enough to tell whether there is anything new to send. */
export abstract class Connection<Subject extends Watched = Watched> {
  protected lastSent = "";
  private answered = true;

  constructor(
    readonly socket: WebSocket,
    public session: Session,
    readonly watched: Subject,
    readonly viewer: Viewer & { readonly userId: string },
  ) {
    socket.on("pong", () => {
      this.answered = true;
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Sends whatever is new. Without `changed`, the page has only just connected. */
  abstract catchUp(states: States, changed?: Changes): void;

  send(message: ServerMessage): void {
    this.write(JSON.stringify(message));
  }

  /** Drops the connection if the last ping went unanswered. Pings also keep a proxy from dropping it. */
  ping(): void {
    if (this.answered) this.socket.ping();
    else this.socket.terminate();
    this.answered = false;
  }

  protected write(json: string | Buffer): void {
    if (this.socket.bufferedAmount > LARGEST_BACKLOG) this.socket.terminate();
    else this.socket.send(json, { binary: false });
  }
}

export class GameConnection extends Connection<number> {
  private eventsSent = 0;
  private personal: Personal | undefined;

  get gameId(): number {
    return this.watched;
  }

  /** Sends `hello` the first time, and after that an `update` if anything that the person may see has changed. */
  catchUp(states: States, changes?: Changes): void {
    const { session, gameId, viewer } = this;
    const changed = changes?.games ?? [];
    const first = !this.personal;
    const concerned = changed.some((id) => id === this.personal?.next?.id || states.playsIn(session, id));
    if (this.personal && !concerned && !changed.includes(gameId)) return;
    if (!states.maySee(viewer, gameId)) return this.socket.close(CLOSE.noGame);
    if (!this.personal || concerned) this.personal = states.personal(session, gameId);

    const state = states.state(session, gameId, this.personal);
    if (state.digest === this.lastSent) return;
    const { bytes, events } = first
      ? states.hello(viewer, gameId, state)
      : states.update(viewer, gameId, state, this.eventsSent);
    this.lastSent = state.digest;
    this.eventsSent += events;
    this.write(bytes);
  }
}

export class CompetitionConnection extends Connection<CompetitionRef> {
  private gamesShown: readonly (number | null)[] = [];

  constructor(
    socket: WebSocket,
    session: Session,
    competition: CompetitionRef,
    viewer: Connection["viewer"],
    private readonly wanted: Selection,
  ) {
    super(socket, session, competition, viewer);
  }

  catchUp(states: States, changed?: Changes): void {
    const { session, watched, viewer } = this;
    if (changed && !changed.competitions && !changed.games.some((id) => this.gamesShown.includes(id))) return;
    if (!states.maySee(viewer, watched)) return this.socket.close(CLOSE.noGame);
    const overview = states.overview(viewer, watched, this.wanted);
    const message: OverviewMessage = {
      type: "hello",
      userId: session.userId,
      language: states.languageFor(session),
      overview,
    };
    const json = JSON.stringify(message);
    const digest = hash("sha256", json);
    this.gamesShown = overview.rounds.flatMap(({ tables }) => tables.map(({ gameId }) => gameId));
    if (digest !== this.lastSent) this.write(json);
    this.lastSent = digest;
  }
}
