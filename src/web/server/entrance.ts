// What every private page has: its files, and the route that trades a link for a cookie.
import { join } from "node:path";
import serveFiles from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { type Page, type Redeemed, Refused } from "../../games/index.ts";
import { packagePath } from "../../util/package-path.ts";
import type { Admitted, TurnedAway } from "../protocol.ts";
import { entrySchema } from "../schemas.ts";
import type { PublicAddress } from "./address.ts";
import type { Boards } from "./boards.ts";
import type { WebContext } from "./context.ts";
import { giveCookie, heldSecrets } from "./cookies.ts";
import { ENTRY_RATE } from "./limits.ts";
import type { Membership } from "./membership.ts";
import type { Sight } from "./sight.ts";

export interface Parts {
  readonly context: WebContext;
  readonly address: PublicAddress;
  readonly boards: Boards;
  readonly membership: Membership;
  readonly sight: Sight;
}

interface PrivatePage {
  /** Its folder in web/. */
  readonly bundle: string;
  /** With one parameter, at its end. */
  readonly route: string;
  readonly pageOf: (request: FastifyRequest) => Page;
  readonly onEntry?: (request: FastifyRequest, admission: Redeemed) => void;
}

const query = z.object({ as: z.string().optional() }).catch({});

/** Whose session a request asks to use. */
export function claimedUser(request: FastifyRequest): string | undefined {
  return query.parse(request.query).as;
}

export function requireOrigin(
  address: PublicAddress,
): (request: FastifyRequest, reply: FastifyReply) => Promise<unknown> {
  return async (request, reply) => (request.headers.origin === address.origin ? undefined : reply.code(403).send());
}

export function folderOf(bundle: string): string {
  return packagePath(`dist/src/web/${bundle}`);
}

/** A bundle's hashed files, which a page at `route` names as `./assets/<file>`. */
export async function addAssets(app: FastifyInstance, bundle: string, route: string): Promise<void> {
  await app.register(serveFiles, {
    root: join(folderOf(bundle), "assets"),
    prefix: `${route.slice(0, route.indexOf("/:"))}/assets/`,
    decorateReply: !app.hasReplyDecorator("sendFile"),
    index: false,
    immutable: true,
    maxAge: "1y",
  });
}

export async function addPrivatePage(
  app: FastifyInstance,
  { context, address }: Parts,
  page: PrivatePage,
): Promise<void> {
  const { bundle, route, pageOf, onEntry } = page;
  await addAssets(app, bundle, route);
  app.get(route, (_, reply) => reply.sendFile("index.html", folderOf(bundle), { cacheControl: false }));

  const options = { onRequest: requireOrigin(address), config: { rateLimit: ENTRY_RATE } };
  app.post(`${route}/session`, options, (request, reply) => {
    const entry = entrySchema.safeParse(request.body);
    if (!entry.success) return reply.code(400).send();
    const visit = { page: pageOf(request), secret: entry.data.secret, held: heldSecrets(request) };
    try {
      const admission = context.services.sessions.redeem(context.key, visit);
      onEntry?.(request, admission);
      giveCookie(reply, address, admission, context.now());
      return reply.send({ userId: admission.session.userId } satisfies Admitted);
    } catch (error) {
      if (error instanceof Refused) return reply.code(401).send(error.refusal satisfies TurnedAway);
      throw error;
    }
  });
}
