import type { WebSocket } from "@fastify/websocket";
import type { RawData } from "ws";
import type { Selection } from "../../competitions/index.ts";
import type { Session } from "../../games/index.ts";
import { Refused } from "../../games/index.ts";
import type { Watched } from "../../services.ts";
import { SECOND } from "../../util/durations.ts";
import { letOthersIn } from "../../util/event-loop.ts";
import type { ServerMessage } from "../protocol.ts";
import { CLOSE } from "../protocol.ts";
import { CompetitionConnection, type Connection, GameConnection } from "./connection.ts";
import type { WebContext } from "./context.ts";
import { MessageCounter, MOST_BOARDS, MOST_BOARDS_PER_PERSON } from "./limits.ts";
import type { Membership } from "./membership.ts";
import { answerRequest, parseMessage } from "./requests.ts";
import { Sight } from "./sight.ts";
import { States } from "./states.ts";

const PING_INTERVAL = 30 * SECOND;
const INTERNAL_ERROR = 1011;
const RESTARTING = 1012;

/** Every open board, and every competition's open page. It keeps them up to date, and closes each when its session ends. */
export class Boards {
  private readonly open = new Set<Connection>();
  private readonly messages = new MessageCounter();
  private readonly changed = new Set<number>();
  /** Thinking is dear, so a person gets one hint at a time. */
  private readonly hinting = new Set<string>();
  private competitionsChanged = false;
  private sessionsEnded = false;
  private pending: NodeJS.Immediate | undefined;
  private asking: Promise<void> | undefined;
  private readonly timer = setInterval(() => {
    for (const board of this.open) board.ping();
    void this.review();
  }, PING_INTERVAL).unref();

  constructor(
    private readonly context: WebContext,
    private readonly membership: Membership,
    private readonly sight: Sight,
  ) {
    context.services.onChange((gameIds) => {
      for (const id of gameIds) this.changed.add(id);
      this.flushSoon();
    });
    context.services.onCompetitionChange(() => {
      this.competitionsChanged = true;
      this.flushSoon();
    });
    context.services.sessions.onEnded(() => {
      this.sessionsEnded = true;
      this.flushSoon();
    });
  }

  get size(): number {
    return this.open.size;
  }

  add(socket: WebSocket, session: Session, watched: Watched, wanted: Selection = {}): void {
    if (!this.messages.allows(session.userId)) return socket.close(CLOSE.busy);
    const viewer = this.sight.viewerOf(session, watched);
    const states = new States(this.context.services);
    if (!states.maySee(viewer, watched))
      return socket.close(this.sight.isDue(session, watched) ? CLOSE.busy : CLOSE.signedOut);
    const own = [...this.open].filter((other) => other.session.userId === session.userId);
    for (const oldest of own.slice(0, 1 - MOST_BOARDS_PER_PERSON)) this.close(oldest, CLOSE.replaced);
    if (this.open.size >= MOST_BOARDS) return socket.close(CLOSE.busy);

    const board =
      typeof watched === "number"
        ? new GameConnection(socket, session, watched, viewer)
        : new CompetitionConnection(socket, session, watched, viewer, wanted);
    this.open.add(board);
    socket.on("close", () => this.open.delete(board));
    socket.on("message", (data, isBinary) => this.guard(board, () => this.receive(board, data, isBinary)));
    socket.on("ping", () => this.messages.allows(session.userId) || this.close(board, CLOSE.busy));
    this.guard(board, () => this.admits(board) && board.catchUp(states));
  }

  /** Resolves once every board is up to date and every session has been looked at. */
  async settle(): Promise<void> {
    await this.review();
    this.flush();
  }

  stop(): void {
    clearInterval(this.timer);
    this.flush();
    for (const board of this.open) this.close(board, RESTARTING);
  }

  private receive(board: Connection, data: RawData, isBinary: boolean): void {
    if (!this.messages.allows(board.session.userId)) return this.close(board, CLOSE.busy);
    const message = parseMessage(data, isBinary);
    if (!message) return this.close(board, CLOSE.malformed);
    if (!this.admits(board)) return;
    if (message.type === "ping") return board.send({ type: "pong" });
    if (!(board instanceof GameConnection)) return this.close(board, CLOSE.malformed);
    if (message.type === "hint" && this.hinting.has(board.session.userId)) return this.close(board, CLOSE.busy);
    const answer = answerRequest(this.context, board, message);
    this.flush();
    if (answer instanceof Promise) void this.answerLater(board, answer);
    else board.send(answer);
  }

  private async answerLater(board: Connection, answer: Promise<ServerMessage>): Promise<void> {
    const { userId } = board.session;
    this.hinting.add(userId);
    board.send({ type: "pong" });
    const message = await answer.finally(() => this.hinting.delete(userId));
    this.guard(board, () => board.send(message));
  }

  private flushSoon(): void {
    this.pending ??= setImmediate(() => this.flush());
  }

  private flush(): void {
    clearImmediate(this.pending);
    this.pending = undefined;
    if (this.sessionsEnded) for (const board of this.open) this.guard(board, () => this.admits(board));
    this.sessionsEnded = false;
    if (this.changed.size === 0 && !this.competitionsChanged) return;
    const changed = { games: [...this.changed], competitions: this.competitionsChanged };
    this.competitionsChanged = false;
    this.changed.clear();
    const states = new States(this.context.services);
    for (const board of this.open) this.guard(board, () => board.catchUp(states, changed));
  }

  /** Closes the boards whose sessions have run out, and asks after the owners and the watchers who are due. */
  private async review(): Promise<void> {
    const { membership, sight, context } = this;
    const due = [...this.open].filter(
      ({ session, watched }) =>
        membership.isDue(session) || sight.isDue(session, watched) || session.expiresAt <= context.now(),
    );
    for (const board of due) this.guard(board, () => this.admits(board));
    this.asking ??= this.askAfter(due).finally(() => {
      this.asking = undefined;
    });
    await this.asking;
  }

  /** One at a time, so that posts are not held up. Boards close by themselves if an answer ends their session. */
  private async askAfter(boards: readonly Connection[]): Promise<void> {
    for (const board of boards) {
      this.guard(board, () => this.admits(board));
      if (board.isOpen && this.membership.isDue(board.session)) await this.membership.ask(board.session);
      if (board.isOpen) await this.sight.refresh(board.session, board.watched);
      this.guard(board, () => this.dropUnlessSeen(board));
      await letOthersIn();
    }
  }

  private dropUnlessSeen(board: Connection): void {
    if (new States(this.context.services).maySee(board.viewer, board.watched)) return;
    this.close(board, this.sight.isDue(board.session, board.watched) ? CLOSE.busy : CLOSE.noGame);
  }

  /** Reads a board's session afresh, and closes the board if that may not be used. */
  private admits(board: Connection): boolean {
    const session = this.context.services.sessions.live(board.session.hash);
    if (!session) this.close(board, CLOSE.signedOut);
    else if (this.membership.isOverdue(session)) this.close(board, CLOSE.busy);
    else board.session = session;
    return board.isOpen;
  }

  /** Whatever goes wrong with one board harms no other. */
  private guard(board: Connection, work: () => unknown): void {
    try {
      if (board.isOpen) work();
    } catch (error) {
      if (error instanceof Refused) return this.close(board, CLOSE.noGame);
      this.context.log.error({ err: error, watched: board.watched }, "a board failed");
      this.close(board, INTERNAL_ERROR);
    }
  }

  private close(board: Connection, code: number): void {
    this.open.delete(board);
    board.socket.close(code);
  }
}
