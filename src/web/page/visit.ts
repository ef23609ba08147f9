// How a shared link's page learns what it shows. It asks now and then, and holds no connection.

import { SECOND } from "../../util/durations.ts";
import { VISITED } from "../protocol.ts";
import type { Listener } from "./connection.ts";

const ASK_EVERY = 10 * SECOND;

export const isVisit = Object.values(VISITED).some((folder) => location.pathname.split("/").at(-2) === folder);

export class Visitor<Message> {
  private last = "";
  private asked = 0;
  private timer: number | undefined;

  constructor(private readonly listener: Listener<Message>) {}

  start(): void {
    document.addEventListener("visibilitychange", () => document.hidden || void this.connect());
    void this.connect();
  }

  /** A visitor can ask for nothing. */
  send(): void {}

  async connect(): Promise<void> {
    clearTimeout(this.timer);
    const own = ++this.asked;
    const answer = await fetch(`${location.pathname}/state${location.search}`, { credentials: "omit" })
      .then(async (response) => ({ status: response.status, body: await response.text() }))
      .catch(() => ({ status: 0, body: "" }));
    if (own !== this.asked) return;
    if (answer.status === 404) return this.listener.lineChanged("withdrawn");
    if (answer.status === 200 && answer.body !== this.last) {
      this.last = answer.body;
      this.listener.receive(JSON.parse(answer.body));
    }
    this.listener.lineChanged(answer.status === 200 ? "online" : "offline");
    // The spread keeps those who opened a link together from asking together.
    this.timer = window.setTimeout(
      () => document.hidden || void this.connect(),
      ASK_EVERY * (0.75 + Math.random() / 2),
    );
  }
}
