import helmet from "@fastify/helmet";
import type { FastifyInstance } from "fastify";
import type { PublicAddress } from "./address.ts";

const SELF = "'self'";
const NONE = "'none'";

/** The page loads nothing remote, runs nothing inline, cannot be framed, and sends no referrer. */
export async function addHeaders(app: FastifyInstance, address: PublicAddress): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [NONE],
        scriptSrc: [SELF],
        styleSrc: [SELF],
        fontSrc: [SELF],
        workerSrc: [SELF],
        imgSrc: [SELF, "data:", "blob:"],
        // Older Safaris do not count a WebSocket as 'self'.
        connectSrc: [SELF, () => address.socketOrigin],
        baseUri: [NONE],
        formAction: [NONE],
        frameAncestors: [NONE],
      },
    },
    referrerPolicy: { policy: "no-referrer" },
    xFrameOptions: { action: "deny" },
    strictTransportSecurity: address.isSecure && { includeSubDomains: false },
  });
  app.addHook("onRequest", async (_, reply) => {
    reply.headers({ "x-robots-tag": "noindex", "cache-control": "no-store" });
  });
}
