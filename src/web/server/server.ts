import compress from "@fastify/compress";
import cookies from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import websocket from "@fastify/websocket";
import { type FastifyError, fastify } from "fastify";
import type { LinkOwner, Page } from "../../games/index.ts";
import { listen, shut } from "../../listen.ts";
import type { Subject } from "../../sharing/index.ts";
import { SECOND } from "../../util/durations.ts";
import { LARGEST_MESSAGE, VISITED } from "../protocol.ts";
import { PublicAddress } from "./address.ts";
import { Boards } from "./boards.ts";
import type { WebContext } from "./context.ts";
import { addHeaders } from "./headers.ts";
import { MOST_CONNECTIONS, REQUEST_RATE } from "./limits.ts";
import { Membership } from "./membership.ts";
import { addBoardRoutes } from "./routes.ts";
import { Sight } from "./sight.ts";
import { addStudioRoutes } from "./studio.ts";
import { addVisitorRoutes } from "./visitors.ts";

const REQUEST_PATIENCE = 15 * SECOND;
const SOCKET_OPTIONS = { maxPayload: LARGEST_MESSAGE, closeTimeout: SECOND };

export interface WebServer {
  readonly address: PublicAddress;
  /** A private link that works once. Making it writes nothing. */
  readonly linkFor: (owner: LinkOwner, page: Page) => string;
  readonly shareLink: (kind: Subject["kind"], token: string, turn?: number) => string;
  /** Whether its address will still be the same after a restart. */
  readonly isLasting: () => boolean;
  /** Resolves with the port, which the system picks if given 0. */
  readonly listen: (host: string, port: number) => Promise<number>;
  readonly openBoards: () => number;
  readonly settle: () => Promise<void>;
  readonly stop: () => Promise<void>;
}

/** The touch board's server. It logs no requests. */
export async function createWebServer(context: WebContext, publicUrl: string): Promise<WebServer> {
  const { services, key, log } = context;
  const address = new PublicAddress(publicUrl);
  const app = fastify({
    bodyLimit: LARGEST_MESSAGE,
    requestTimeout: REQUEST_PATIENCE,
    connectionTimeout: REQUEST_PATIENCE,
    // Only a proxy on this machine or a private network may say whose request it passes on.
    trustProxy: "loopback, uniquelocal",
    rewriteUrl: ({ url = "/" }) => address.localPath(url),
  });
  app.server.maxConnections = MOST_CONNECTIONS;
  app.setErrorHandler<FastifyError>((error, _, reply) => {
    const status = error.statusCode ?? 500;
    if (status >= 500) log.error({ err: error }, "a web request failed");
    return reply.code(status).send();
  });

  // First, as its hooks must see every upgrade that the others turn away.
  await app.register(websocket, {
    options: SOCKET_OPTIONS,
    errorHandler: (error, socket) => {
      log.debug({ err: error }, "a board's socket failed");
      socket.close();
    },
  });
  await addHeaders(app, address);
  await app.register(rateLimit, REQUEST_RATE);
  await app.register(cookies);
  await app.register(compress, { encodings: ["gzip"], globalDecompression: false });
  app.setNotFoundHandler({ preHandler: app.rateLimit() }, (_, reply) => reply.code(404).send());
  const membership = new Membership(context);
  const sight = new Sight(context);
  const boards = new Boards(context, membership, sight);
  const parts = { context, address, boards, membership, sight };
  await addBoardRoutes(app, parts);
  await addStudioRoutes(app, parts);
  addVisitorRoutes(app, parts);
  await app.ready();

  return {
    address,
    linkFor: (owner, page) => `${address.pageOf(page)}#${services.sessions.makeLink(key, owner, page)}`,
    shareLink: (kind, token, turn) =>
      address.pageOf(
        `${VISITED[kind === "game" ? kind : "competition"]}/${token}${turn === undefined ? "" : `?turn=${turn}`}`,
      ),
    isLasting: () => true,
    listen: async (host, port) => {
      const got = await listen(app.server, port, host, "WEB_PORT");
      address.listeningOn(got);
      return got;
    },
    openBoards: () => boards.size,
    settle: () => boards.settle(),
    stop: async () => {
      boards.stop();
      const closed = app.server.listening ? shut(app.server) : undefined;
      await Promise.all([app.close(), closed]);
    },
  };
}
