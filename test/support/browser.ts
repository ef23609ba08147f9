import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";

/** Does what the touch board's page does, without a page. It keeps cookies. */
export class Browser {
  cookies = new Map();

  constructor(readonly headers = {}) {}

  headersFor(link) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return { origin: new URL(link).origin, cookie, ...this.headers };
  }

  /** Posts a link's secret. `outcome` is "ok", the refusal's code, or the status. */
  async enter(link) {
    const [page, secret] = link.split("#");
    const response = await fetch(`${page}/session`, {
      method: "POST",
      headers: { "content-type": "application/json", connection: "close", ...this.headersFor(link) },
      body: JSON.stringify({ secret }),
    });
    const [cookie] = response.headers.getSetCookie();
    if (cookie) this.cookies.set(...cookie.split(";")[0].split("="));
    const body = JSON.parse((await response.text()) || "{}");
    return { ...body, cookie, outcome: response.ok ? "ok" : (body.code ?? response.status) };
  }

  /** Resolves once the socket has had its first message, or has closed. */
  async connect(link, userId) {
    const address = `${link.split("#")[0].replace(/^http/, "ws")}/socket${userId ? `?as=${userId}` : ""}`;
    const tab = new Tab(new WebSocket(address, { headers: this.headersFor(link) }));
    await tab.until(() => tab.texts.length > 0);
    return tab;
  }

  async open(link) {
    const { outcome, userId } = await this.enter(link);
    if (outcome !== "ok") throw new Error(`Turned away: ${outcome}`);
    return this.connect(link, userId);
  }
}

class Tab {
  /** Every message, as it arrived. */
  texts = [];
  error;
  code;
  closed;

  constructor(readonly socket) {
    socket.on("message", (data) => {
      this.texts.push(String(data));
      socket.emit("news");
    });
    socket.on("error", (error) => {
      this.error = error.message;
    });
    this.closed = new Promise((resolve) => {
      socket.on("close", (code) => {
        this.code = code;
        socket.emit("news");
        resolve(code);
      });
    });
  }

  get messages() {
    return this.texts.map((text) => JSON.parse(text));
  }

  get state() {
    return JSON.parse(this.texts.findLast((text) => text.includes('"state":'))).state;
  }

  async until(holds) {
    while (!holds() && this.code === undefined) await once(this.socket, "news").catch(() => {});
  }

  /** Resolves with the answer, or with nothing if the socket closes. */
  async send(message) {
    const from = this.texts.length;
    const answer = () => this.texts.slice(from).find((text) => /^\{"type":"(done|answer|refused|pong)"/.test(text));
    this.socket.send(JSON.stringify(message));
    await this.until(answer);
    return answer() && JSON.parse(answer());
  }

  request(type, more = {}) {
    return this.send({ type, id: randomUUID(), version: this.state.game.version, ...more });
  }

  act(order) {
    return this.request("act", { order: { seat: this.state.own?.seat ?? 0, ...order } });
  }

  /** Resolves once everything that was sent before now has arrived. */
  async drain() {
    await this.send({ type: "ping" });
    this.texts = this.texts.filter((text) => text !== '{"type":"pong"}');
  }
}
