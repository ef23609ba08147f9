import type { FastifyInstance, FastifyRequest } from "fastify";
import pLimit from "p-limit";
import { z } from "zod";
import type { Session } from "../../games/index.ts";
import type { Watched } from "../../services.ts";
import { letOthersIn } from "../../util/event-loop.ts";
import { CLOSE } from "../protocol.ts";
import { heldSecrets } from "./cookies.ts";
import { addPrivatePage, claimedUser, type Parts, requireOrigin } from "./entrance.ts";

const params = z.object({ id: z.coerce.number() });
const ordinal = z.coerce.number().int().min(1).optional();
const selection = z.object({ round: ordinal, season: ordinal, division: ordinal }).catch({});

interface LivePage {
  readonly bundle: string;
  readonly route: string;
  readonly watchedAt: (id: number) => Watched;
}

const ID = ":id(^\\d{1,15}$)";
const LIVE_PAGES: readonly LivePage[] = [
  { bundle: "board", route: `/game/${ID}`, watchedAt: (id) => id },
  ...(["tournament", "league"] as const).map((kind) => ({
    bundle: "competition",
    route: `/game/${kind}/${ID}`,
    watchedAt: (id: number) => ({ kind, id }),
  })),
];

/** The routes of boards and of competitions' pages, which `protocol.ts` lists. */
export async function addBoardRoutes(app: FastifyInstance, parts: Parts): Promise<void> {
  // After a restart thousands connect at once. One is let in at each turn of the event loop, so that chat goes on.
  const turnstile = pLimit(1);
  for (const page of LIVE_PAGES) await addLivePage(app, parts, page, () => turnstile(letOthersIn));
}

async function addLivePage(
  app: FastifyInstance,
  parts: Parts,
  { bundle, route, watchedAt }: LivePage,
  takeTurn: () => Promise<unknown>,
): Promise<void> {
  const {
    context: { services },
    address,
    boards,
    membership,
    sight,
  } = parts;
  const watchedBy = (request: FastifyRequest): Watched => watchedAt(params.parse(request.params).id);
  const sessionOf = (request: FastifyRequest): Session | undefined => {
    const guildId = services.audienceFor(watchedBy(request))?.guildId;
    return guildId === undefined
      ? undefined
      : services.sessions.sessionIn(guildId, heldSecrets(request), claimedUser(request));
  };
  const checkVisitor = async (request: FastifyRequest): Promise<void> => {
    await takeTurn();
    const session = sessionOf(request);
    if (session && membership.isOverdue(session)) await membership.ask(session);
    if (session) await sight.refresh(session, watchedBy(request));
  };

  await addPrivatePage(app, parts, {
    bundle,
    route,
    pageOf(request) {
      const watched = watchedBy(request);
      return typeof watched === "number" ? watched : `${watched.kind}/${watched.id}`;
    },
    onEntry: (request, { session, madeAt }) => sight.noteSeen(session, watchedBy(request), madeAt),
  });

  // A page cannot read the status of a failed handshake, so it is turned away with a close code instead.
  app.get(
    `${route}/socket`,
    { websocket: true, onRequest: requireOrigin(address), preHandler: checkVisitor },
    (socket, request) => {
      const session = sessionOf(request);
      if (session) boards.add(socket, session, watchedBy(request), selection.parse(request.query));
      else socket.close(CLOSE.signedOut);
    },
  );
}
