import { randomBytes } from "node:crypto";
import { must } from "../../engine/lists.ts";
import { unlessDiskFails } from "../../store/database.ts";
import { DAY } from "../../util/durations.ts";
import { Refused } from "../door.ts";
import type { Audience } from "../match/audience.ts";
import { audienceOf } from "../match/audience.ts";
import type { Actor, World } from "../world.ts";
import type { Page } from "./links.ts";
import { hashOf, LINK_LIFETIME, linkFault, readLink, spendLink, voidLinks } from "./links.ts";
import type { Session } from "./types.ts";

export const SESSION_LIFETIME = 30 * DAY;
/** A session works for no longer than this after its owner was last known to be in the server. */
export const MEMBERSHIP_LIFETIME = DAY;
/** For each person in each server. The oldest makes way. */
const MOST_SESSIONS = 10;

export interface Visit {
  readonly page: Page;
  /** From the link. */
  readonly secret: string;
  /** The secrets of the sessions that the browser holds. */
  readonly held: readonly string[];
}

export interface Admission {
  readonly session: Session;
  /** For the browser to keep. */
  readonly secret: string;
}

export interface Redeemed extends Admission {
  /** When the link was made, at which time its owner could see its game. */
  readonly madeAt: number;
}

/** A fresh link is spent, and opens or renews a session. Any other of a person's links needs their live session. */
export function redeem(world: World, key: string, { page, secret, held }: Visit): Redeemed {
  const { store } = world;
  const link = readLink(world, key, secret);
  if (link?.page !== String(page) || (typeof page === "number" && store.matches.get(page)?.guildId !== link.guildId))
    throw new Refused({ code: "link.invalid" });
  const { userId, guildId, locale, madeAt } = link;
  const live = admissionAmong(world, held, guildId, userId);
  const code = linkFault(world, link, secret);
  if (code && !live) throw new Refused({ code });
  if (code) return { ...must(live), madeAt };

  const kept = live?.secret ?? randomBytes(32).toString("base64url");
  const openedAt = world.now();
  const expiresAt = openedAt + SESSION_LIFETIME;
  const session = { hash: hashOf(kept), userId, guildId, locale, openedAt, expiresAt, memberAt: madeAt };
  const save = (): void =>
    store.transaction(() => {
      spendLink(world, link, secret);
      const others = sessionsIn(world, session).filter(({ hash }) => hash !== session.hash);
      store.sessions.end(others.slice(MOST_SESSIONS - 1));
      store.sessions.save(session);
    });
  if (live) unlessDiskFails(save);
  else save();
  return { session, secret: kept, madeAt };
}

/** The session that a browser holds for a server: that of `userId`, or else its newest. */
export function sessionIn(
  world: World,
  guildId: string,
  held: readonly string[],
  userId?: string,
): Session | undefined {
  return admissionAmong(world, held, guildId, userId)?.session;
}

export function liveSession({ store, now }: World, hash: string): Session | undefined {
  const session = store.sessions.get(hash);
  return session && session.expiresAt > now() ? session : undefined;
}

/** Ends all of a person's sessions, in every server, and voids their unused links. Returns how many it ended. */
export function endSessions(world: World, { userId }: Pick<Actor, "userId">): number {
  const { store } = world;
  const sessions = store.sessions.ofPerson(userId);
  store.sessions.end(sessions);
  voidLinks(world, userId);
  return sessions.filter(({ expiresAt }) => expiresAt > world.now()).length;
}

/** What the chat platform said when asked whether a session's owner is still in the server. */
export function noteMembership(world: World, owner: Pick<Session, "userId" | "guildId">, isMember: boolean): void {
  const { store } = world;
  store.transaction(() => {
    const sessions = sessionsIn(world, owner);
    if (isMember) for (const session of sessions) store.sessions.save({ ...session, memberAt: world.now() });
    else store.sessions.end(sessions);
  });
}

export function pruneSessions({ store, now }: World): void {
  unlessDiskFails(() => store.sessions.prune(now(), now() - LINK_LIFETIME));
}

export function onSessionsEnded({ store }: World, listener: () => void): void {
  store.sessions.onEnd(listener);
}

function sessionsIn({ store }: World, { userId, guildId }: Pick<Session, "userId" | "guildId">): Session[] {
  return store.sessions.ofPerson(userId).filter((session) => session.guildId === guildId);
}

function admissionAmong(
  world: World,
  held: readonly string[],
  guildId: string,
  userId?: string,
): Admission | undefined {
  return held
    .flatMap((secret) => {
      const session = liveSession(world, hashOf(secret));
      return session?.guildId === guildId && (userId ?? session.userId) === session.userId ? [{ session, secret }] : [];
    })
    .toSorted((a, b) => a.session.openedAt - b.session.openedAt)
    .at(-1);
}

/** Who may have a game's board open. A game that has been deleted has no audience. */
export function audienceFor(world: World, id: number): Audience | undefined {
  const match = world.store.matches.get(id);
  return match && audienceOf(world, match);
}
