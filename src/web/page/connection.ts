import { CLOSE, type PageRequest, type ServerMessage, type TurnedAway } from "../protocol.ts";
import { addressOf, spendSecret, takeSecret } from "./link.ts";

/** Why the page has stopped connecting. */
export type Closure = TurnedAway["code"] | "signed-out" | "no-game" | "replaced" | "outdated" | "withdrawn";

export type Line = "connecting" | "online" | "offline" | Closure;

export interface Listener<Message = ServerMessage> {
  readonly receive: (message: Message) => void;
  readonly lineChanged: (line: Line) => void;
}

const CLOSURES: Readonly<Record<number, Closure>> = {
  [CLOSE.signedOut]: "signed-out",
  [CLOSE.noGame]: "no-game",
  [CLOSE.replaced]: "replaced",
  [CLOSE.malformed]: "outdated",
};

const FIRST_RETRY = 400;
const SLOWEST_RETRY = 15_000;
const BUSY_RETRY = 5000;
const PING_EVERY = 30_000;
const SILENCE = 6000;

/** The page's line to the server. It comes back by itself, and repeats a request that got no answer. */
export class Connection<Message extends { readonly type: string } = ServerMessage> {
  private secret = "";
  private socket: WebSocket | undefined;
  private unanswered: PageRequest | undefined;
  private failures = 0;
  private stopped = false;
  /** Either the next attempt, or the end of the wait for an answer. */
  private timer: number | undefined;

  constructor(
    private readonly listener: Listener<Message>,
    /** What the socket's address adds to its query. */
    private readonly search = (): string => "",
  ) {}

  start(): void {
    const enter = (): void => {
      this.secret = takeSecret();
      void this.connect();
    };
    enter();
    addEventListener("hashchange", enter);
    addEventListener("online", () => this.check());
    document.addEventListener("visibilitychange", () => this.check());
    setInterval(() => this.check(), PING_EVERY);
  }

  send(request: PageRequest): void {
    this.unanswered = request;
    this.ask(request);
  }

  async connect(): Promise<void> {
    this.hangUp();
    this.stopped = false;
    if (this.secret && !(await this.spendSecret())) return;
    this.hangUp();
    const address = new URL(addressOf("socket").replace(/^http/, "ws"));
    for (const [name, value] of new URLSearchParams(this.search())) address.searchParams.set(name, value);
    const socket = new WebSocket(address);
    this.socket = socket;
    this.timer = window.setTimeout(() => this.retry(), SILENCE * 3);
    socket.addEventListener("message", ({ data }) => {
      if (socket === this.socket) this.receive(JSON.parse(String(data)));
    });
    socket.addEventListener("close", ({ code }) => {
      if (socket !== this.socket) return;
      const closure = CLOSURES[code];
      if (closure) this.stop(closure);
      else this.retry(code === CLOSE.busy ? BUSY_RETRY : 0);
    });
  }

  private async spendSecret(): Promise<boolean> {
    const outcome = await spendSecret(this.secret);
    if (outcome === "entered") this.secret = "";
    else if (outcome === "offline" || outcome === "busy") this.retry(outcome === "busy" ? BUSY_RETRY : 0);
    else this.stop(outcome);
    return outcome === "entered";
  }

  private receive(message: Message): void {
    clearTimeout(this.timer);
    if ("id" in message && message.id === this.unanswered?.id) this.unanswered = undefined;
    this.listener.receive(message);
    if (message.type !== "hello") return;
    this.failures = 0;
    this.listener.lineChanged("online");
    if (this.unanswered) this.ask(this.unanswered);
  }

  /** A phone that has slept may hold a socket that looks open and is dead. */
  private check(): void {
    if (this.stopped || document.hidden) return;
    if (this.socket) this.ask({ type: "ping" });
    else if (this.failures > 0) void this.connect();
  }

  private ask(message: PageRequest | { type: "ping" }): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.retry(), SILENCE);
  }

  private retry(least = 0): void {
    this.hangUp();
    this.listener.lineChanged("offline");
    // The spread keeps every board from coming back in the same instant after a restart.
    const wait = Math.min(SLOWEST_RETRY, FIRST_RETRY * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.timer = window.setTimeout(() => void this.connect(), least + wait);
  }

  private stop(closure: Closure): void {
    this.hangUp();
    this.stopped = true;
    this.listener.lineChanged(closure);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
  }
}
