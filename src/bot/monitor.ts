import { createServer } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { PictureQueue } from "../jobs/picture-queue.ts";
import { listen, shut } from "../listen.ts";
import type { Store } from "../store/store.ts";

/** Counts what the bot does, and on request serves `/health` and Prometheus's `/metrics`. */
export class Monitor {
  private readonly registry = new Registry();
  private readonly interactions = new Histogram({
    name: "steam_power_interaction_seconds",
    help: "From an interaction's arrival to its finished reply",
    buckets: [0.05, 0.1, 0.25, 0.5, 1, 3, 10],
    registers: [this.registry],
  });
  private readonly responses = new Counter({
    name: "steam_power_discord_responses_total",
    help: "Discord's answers, by status",
    labelNames: ["status"],
    registers: [this.registry],
  });

  constructor(store: Store, pictureQueue: PictureQueue, openBoards: () => number) {
    const gauge = (name: string, help: string, read: () => number): Gauge =>
      new Gauge({
        name: `steam_power_${name}`,
        help,
        registers: [this.registry],
        collect() {
          this.set(read());
        },
      });
    gauge("outbox_letters", "Posts and edits waiting to be sent", () => store.outbox.size());
    gauge("pictures_waiting", "Pictures waiting for a worker", () => pictureQueue.waiting);
    gauge("pictures_drawn", "Pictures drawn since the start", () => pictureQueue.drawn);
    gauge("boards_open", "Touch boards that are connected", openBoards);
  }

  /** Returns the function to call when the interaction has been answered. */
  timeInteraction(): () => void {
    return this.interactions.startTimer();
  }

  countResponse(status: number): void {
    this.responses.inc({ status });
  }

  async serve(
    host: string,
    port: number,
    isHealthy: () => boolean,
  ): Promise<{ port: number; stop: () => Promise<void> }> {
    collectDefaultMetrics({ register: this.registry });
    const server = createServer((request, response) => {
      if (request.url === "/health") {
        const healthy = isHealthy();
        response
          .writeHead(healthy ? 200 : 503, { "content-type": "application/json" })
          .end(JSON.stringify({ healthy }));
      } else if (request.url === "/metrics") {
        this.registry.metrics().then(
          (text) => response.writeHead(200, { "content-type": this.registry.contentType }).end(text),
          () => response.writeHead(500).end(),
        );
      } else response.writeHead(404).end();
    });
    return { port: await listen(server, port, host), stop: () => shut(server) };
  }
}
