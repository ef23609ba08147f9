import { join } from "node:path";
import serveFiles from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import pLimit from "p-limit";
import { z } from "zod";
import type { Session } from "../../games/index.ts";
import { Refused } from "../../games/index.ts";
import { letOthersIn } from "../../util/event-loop.ts";
import { packagePath } from "../../util/package-path.ts";
import { type Admitted, CLOSE, type TurnedAway } from "../protocol.ts";
import { entrySchema } from "../schemas.ts";
import type { PublicAddress } from "./address.ts";
import type { Boards } from "./boards.ts";
import type { WebContext } from "./context.ts";
import { giveCookie, heldSecrets } from "./cookies.ts";
import { ENTRY_RATE } from "./limits.ts";
import type { Membership } from "./membership.ts";
import { Sight } from "./sight.ts";

const PAGE_FOLDER = packagePath("dist/src/web/board");
const GAME = "/game/:id(^\\d{1,15}$)";

const params = z.object({ id: z.coerce.number() });
const query = z.object({ as: z.string().optional() }).catch({});

interface Parts {
  readonly context: WebContext;
  readonly address: PublicAddress;
  readonly boards: Boards;
  readonly membership: Membership;
  readonly sight: Sight;
}

/** The routes that `protocol.ts` lists. */
export async function addRoutes(
  app: FastifyInstance,
  { context, address, boards, membership, sight }: Parts,
): Promise<void> {
  const { sessions } = context.services;
  const gameOf = (request: FastifyRequest): number => params.parse(request.params).id;
  const sessionOf = (request: FastifyRequest): Session | undefined =>
    sessions.sessionFor(gameOf(request), heldSecrets(request), query.parse(request.query).as);
  const requireOrigin = async (request: FastifyRequest, reply: FastifyReply): Promise<unknown> =>
    request.headers.origin === address.origin ? undefined : reply.code(403).send();
  // After a restart thousands connect at once. One is let in at each turn of the event loop, so that chat goes on.
  const turnstile = pLimit(1);
  const checkVisitor = async (request: FastifyRequest): Promise<void> => {
    await turnstile(letOthersIn);
    const session = sessionOf(request);
    if (session && membership.isOverdue(session)) await membership.ask(session);
    if (session) await sight.refresh(session, gameOf(request));
  };

  await app.register(serveFiles, {
    root: join(PAGE_FOLDER, "assets"),
    prefix: "/game/assets/",
    index: false,
    immutable: true,
    maxAge: "1y",
  });
  app.get(GAME, (_, reply) => reply.sendFile("index.html", PAGE_FOLDER, { cacheControl: false }));

  app.post(`${GAME}/session`, { onRequest: requireOrigin, config: { rateLimit: ENTRY_RATE } }, (request, reply) => {
    const entry = entrySchema.safeParse(request.body);
    if (!entry.success) return reply.code(400).send();
    const visit = { gameId: gameOf(request), secret: entry.data.secret, held: heldSecrets(request) };
    try {
      const admission = sessions.redeem(context.key, visit);
      sight.noteSeen(admission.session, visit.gameId, admission.madeAt);
      giveCookie(reply, address, admission, context.now());
      return reply.send({ userId: admission.session.userId } satisfies Admitted);
    } catch (error) {
      if (error instanceof Refused) return reply.code(401).send(error.refusal satisfies TurnedAway);
      throw error;
    }
  });

  // A page cannot read the status of a failed handshake, so it is turned away with a close code instead.
  app.get(
    `${GAME}/socket`,
    { websocket: true, onRequest: requireOrigin, preHandler: checkVisitor },
    (socket, request) => {
      const session = sessionOf(request);
      if (session) boards.add(socket, session, gameOf(request));
      else socket.close(CLOSE.signedOut);
    },
  );
}
