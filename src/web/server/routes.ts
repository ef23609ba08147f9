import type { FastifyInstance, FastifyRequest } from "fastify";
import pLimit from "p-limit";
import { z } from "zod";
import type { Session } from "../../games/index.ts";
import { letOthersIn } from "../../util/event-loop.ts";
import { CLOSE } from "../protocol.ts";
import { heldSecrets } from "./cookies.ts";
import { addPrivatePage, claimedUser, type Parts, requireOrigin } from "./entrance.ts";

const GAME = "/game/:id(^\\d{1,15}$)";
const params = z.object({ id: z.coerce.number() });

/** The routes that `protocol.ts` lists. */
export async function addBoardRoutes(app: FastifyInstance, parts: Parts): Promise<void> {
  const { context, address, boards, membership, sight } = parts;
  const gameOf = (request: FastifyRequest): number => params.parse(request.params).id;
  const sessionOf = (request: FastifyRequest): Session | undefined =>
    context.services.sessions.sessionFor(gameOf(request), heldSecrets(request), claimedUser(request));
  // After a restart thousands connect at once. One is let in at each turn of the event loop, so that chat goes on.
  const turnstile = pLimit(1);
  const checkVisitor = async (request: FastifyRequest): Promise<void> => {
    await turnstile(letOthersIn);
    const session = sessionOf(request);
    if (session && membership.isOverdue(session)) await membership.ask(session);
    if (session) await sight.refresh(session, gameOf(request));
  };

  await addPrivatePage(app, parts, {
    bundle: "board",
    route: GAME,
    pageOf: gameOf,
    onEntry: (request, { session, madeAt }) => sight.noteSeen(session, gameOf(request), madeAt),
  });

  // A page cannot read the status of a failed handshake, so it is turned away with a close code instead.
  app.get(
    `${GAME}/socket`,
    { websocket: true, onRequest: requireOrigin(address), preHandler: checkVisitor },
    (socket, request) => {
      const session = sessionOf(request);
      if (session) boards.add(socket, session, gameOf(request));
      else socket.close(CLOSE.signedOut);
    },
  );
}
