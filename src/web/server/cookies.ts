import type { FastifyReply, FastifyRequest } from "fastify";
import type { Admission } from "../../games/index.ts";
import { SECOND } from "../../util/durations.ts";
import type { PublicAddress } from "./address.ts";

const PREFIX = "steam-power-";

/** The secrets of the sessions that a browser holds. The size of a request's headers bounds their number. */
export function heldSecrets({ cookies }: FastifyRequest): string[] {
  return Object.entries(cookies).flatMap(([name, secret]) => (name.startsWith(PREFIX) && secret ? [secret] : []));
}

/** Each server and person has a cookie of its own, so that sessions coexist. */
export function giveCookie(reply: FastifyReply, address: PublicAddress, admission: Admission, now: number): void {
  const { guildId, userId, expiresAt } = admission.session;
  reply.setCookie(`${PREFIX}${guildId}-${userId}`, admission.secret, {
    path: `${address.prefix}/game`,
    httpOnly: true,
    sameSite: "strict",
    secure: address.isSecure,
    maxAge: Math.ceil((expiresAt - now) / SECOND),
  });
}
