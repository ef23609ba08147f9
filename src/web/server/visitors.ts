// The routes of shared links. They need no session, and are kept from ever delaying a player.

import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { z } from "zod";
import type { Visit, Wanted } from "../../sharing/index.ts";
import { letOthersIn } from "../../util/event-loop.ts";
import { VISITED } from "../protocol.ts";
import { type Answer, answerOf, Bundle, sendAnswer } from "./answers.ts";
import type { WebContext } from "./context.ts";
import type { Parts } from "./entrance.ts";
import { Exhibit } from "./exhibit.ts";
import { VISITORS } from "./limits.ts";

const ordinal = z.coerce.number().int().min(1).max(Number.MAX_SAFE_INTEGER).optional();
const query = z.object({
  game: ordinal,
  round: ordinal,
  season: ordinal,
  division: ordinal,
  turn: z.coerce.number().int().min(0).optional(),
});
const params = z.object({ name: z.string() });
const PAGES = { game: "board", competition: "competition" } as const;

type Found = { readonly exhibit: Exhibit; readonly turn: number | undefined; readonly wanted: Wanted };

/** Keeps what links show for a few seconds, and not at all past anything being taken back. */
class Exhibits {
  private readonly kept = new LRUCache<string, { exhibit: Exhibit; at: number }>({ max: VISITORS.kept });
  private readonly pictures = new LRUCache<string, Promise<Answer | undefined>>({ max: VISITORS.keptPictures });
  private readonly painter = pLimit(1);
  private retractions = 0;

  constructor(private readonly context: WebContext) {}

  find(request: FastifyRequest, kind: Visit["kind"]): Found | undefined {
    const { services, now } = this.context;
    const asked = query.safeParse(request.query);
    if (!asked.success) return undefined;
    if (this.retractions !== services.visits.retractions()) this.kept.clear();
    this.retractions = services.visits.retractions();

    const { turn, game, ...selection } = asked.data;
    const wanted = kind === "game" ? { game } : selection;
    const { name: token } = params.parse(request.params);
    const key = token + JSON.stringify(wanted);
    let entry = this.kept.get(key);
    if (!entry || Math.abs(now() - entry.at) >= VISITORS.freshFor) {
      const visit = services.visits.visit(token, wanted);
      entry = visit && { exhibit: new Exhibit(visit), at: now() };
      this.kept.set(key, entry);
    }
    return entry?.exhibit.visit.kind === kind && entry.exhibit.has(turn)
      ? { exhibit: entry.exhibit, turn, wanted }
      : undefined;
  }

  /** All visitors together have one picture drawn at a time. Undefined if too many are waiting. */
  async picture({ exhibit, turn }: Found): Promise<Answer | undefined> {
    const key = `${exhibit.state.etag} ${turn}`;
    if (!this.pictures.has(key) && this.painter.pendingCount < VISITORS.waitingPictures) {
      const drawn = this.painter(() => this.context.paint(exhibit.picture(turn)));
      this.pictures.set(
        key,
        drawn.then((bytes) => bytes && answerOf(".png", bytes)),
      );
    }
    let answer: Answer | undefined;
    try {
      answer = await this.pictures.get(key);
    } finally {
      if (!answer) this.pictures.delete(key);
    }
    return answer;
  }
}

export function addVisitorRoutes(app: FastifyInstance, { context, address }: Parts): void {
  const exhibits = new Exhibits(context);
  const turnstile = pLimit(1);
  const options = {
    compress: false as const,
    config: { rateLimit: VISITORS.rate },
    // One is let in at each turn of the event loop, and keeps no connection that a player could need.
    async preHandler(_: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      const robots = "noindex, nofollow, noarchive, noimageindex";
      reply.headers({ connection: "close", "x-robots-tag": robots, "cache-control": "private, no-cache" });
      return turnstile.pendingCount < VISITORS.waiting ? turnstile(letOthersIn) : busy(reply);
    },
  };

  for (const kind of ["game", "competition"] as const) {
    const bundle = new Bundle(PAGES[kind]);
    const route = `/game/${VISITED[kind]}/:name`;
    let closed: Answer | undefined;

    app.get(`/game/${VISITED[kind]}/assets/:name`, options, (request, reply) => {
      const asset = bundle.asset(params.parse(request.params).name);
      if (!asset) return reply.code(404).send();
      return sendAnswer(request, reply.header("cache-control", "public, max-age=31536000, immutable"), asset);
    });

    app.get(route, options, (request, reply) => {
      const found = exhibits.find(request, kind);
      closed ??= answerOf(".html", bundle.html);
      if (!found) return sendAnswer(request, reply.code(404), closed);
      const { exhibit, turn, wanted } = found;
      // A chat keeps a picture by its address, so that changes with the game.
      const given = Object.entries({ ...wanted, turn, v: exhibit.state.etag.slice(3, 11) });
      const search = new URLSearchParams(
        given.flatMap(([name, value]): [string, string][] => (value === undefined ? [] : [[name, String(value)]])),
      );
      const page = address.pageOf(`${VISITED[kind]}/${params.parse(request.params).name}`);
      return sendAnswer(request, reply, exhibit.page(bundle.html, turn, `${page}/preview.png?${search.toString()}`));
    });

    app.get(`${route}/state`, options, (request, reply) => {
      const found = exhibits.find(request, kind);
      return found ? sendAnswer(request, reply, found.exhibit.state) : reply.code(404).send();
    });

    app.get(`${route}/preview.png`, options, async (request, reply) => {
      const found = exhibits.find(request, kind);
      if (!found) return reply.code(404).send();
      const before = context.services.visits.retractions();
      const picture = await exhibits.picture(found);
      if (!picture || before !== context.services.visits.retractions()) return busy(reply);
      return sendAnswer(request, reply.header("cross-origin-resource-policy", "cross-origin"), picture);
    });
  }
}

function busy(reply: FastifyReply): FastifyReply {
  return reply.code(503).header("retry-after", "10").send();
}
