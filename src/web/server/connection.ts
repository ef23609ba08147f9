import type { WebSocket } from "@fastify/websocket";
import type { Session, Viewer } from "../../games/index.ts";
import type { ServerMessage } from "../protocol.ts";
import { CLOSE } from "../protocol.ts";
import { LARGEST_BACKLOG } from "./limits.ts";
import type { Personal, States } from "./states.ts";

/** One open board. It remembers only enough to tell whether there is anything new to send. */
export class Connection {
  private eventsSent = 0;
  private lastSent = "";
  private personal: Personal | undefined;
  private answered = true;

  constructor(
    readonly socket: WebSocket,
    public session: Session,
    readonly gameId: number,
    readonly viewer: Viewer & { readonly userId: string },
  ) {
    socket.on("pong", () => {
      this.answered = true;
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Sends `hello` the first time, and after that an `update` if anything that the person may see has changed. */
  catchUp(states: States, changed: readonly number[] = []): void {
    const { session, gameId, viewer } = this;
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

  send(message: ServerMessage): void {
    this.write(JSON.stringify(message));
  }

  /** Drops the connection if the last ping went unanswered. Pings also keep a proxy from dropping it. */
  ping(): void {
    if (this.answered) this.socket.ping();
    else this.socket.terminate();
    this.answered = false;
  }

  private write(json: string | Buffer): void {
    if (this.socket.bufferedAmount > LARGEST_BACKLOG) this.socket.terminate();
    else this.socket.send(json, { binary: false });
  }
}
