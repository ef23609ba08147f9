import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { MINUTE } from "../../util/durations.ts";
import type { World } from "../world.ts";

// A link is signed and not stored, so making one writes nothing. Its key is the host's, and is not in the database.

export const LINK_LIFETIME = 15 * MINUTE;

export interface LinkOwner {
  readonly userId: string;
  readonly guildId: string;
  /** What they are reading the chat in. */
  readonly language?: string;
}

/** What a link opens: a game, by its id, or another page of its server's, by its path. */
export type Page = number | `${"studio" | "tournament" | "league"}/${string}`;

export interface Link {
  readonly page: string;
  readonly userId: string;
  readonly guildId: string;
  readonly locale: string | null;
  readonly madeAt: number;
}

export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

export function makeLink(world: World, key: string, { userId, guildId, language }: LinkOwner, page: Page): string {
  const madeAt = Math.max(world.now(), linksVoidUntil(world, userId) + 1);
  const facts = [page, guildId, userId, language ?? "", madeAt, randomBytes(6).toString("base64url")].join(".");
  return `${facts}.${signature(world, key, facts)}`;
}

/** What a link says, if it was made here and has not been altered. */
export function readLink(world: World, key: string, secret: string): Link | undefined {
  const facts = secret.slice(0, secret.lastIndexOf("."));
  const genuine = `${facts}.${signature(world, key, facts)}`;
  if (!timingSafeEqual(Buffer.from(hashOf(secret)), Buffer.from(hashOf(genuine)))) return undefined;
  const [page = "", guildId = "", userId = "", locale, madeAt] = facts.split(".");
  return { page, guildId, userId, locale: locale || null, madeAt: Number(madeAt) };
}

/** Why a genuine link can no longer open a session. */
export function linkFault(
  world: World,
  { userId, madeAt }: Link,
  secret: string,
): "link.expired" | "link.invalid" | "link.spent" | undefined {
  if (world.store.sessions.voidedAt(hashOf(secret)) !== undefined) return "link.spent";
  if (world.now() >= madeAt + LINK_LIFETIME) return "link.expired";
  return madeAt <= linksVoidUntil(world, userId) ? "link.invalid" : undefined;
}

export function spendLink({ store }: World, { madeAt }: Link, secret: string): void {
  store.sessions.makeVoid(hashOf(secret), madeAt);
}

/** Voids every link that a person has been given so far, even within this millisecond. */
export function voidLinks(world: World, userId: string): void {
  world.store.sessions.makeVoid(markOf(world, userId), Math.max(world.now(), linksVoidUntil(world, userId) + 1));
}

function linksVoidUntil(world: World, userId: string): number {
  return world.store.sessions.voidedAt(markOf(world, userId)) ?? 0;
}

/** Stands for a person, whose id may have to be erased while their links could still be used. */
function markOf({ store }: World, userId: string): string {
  return hashOf(`${store.sessions.salt()} ${userId}`);
}

function signature({ store }: World, key: string, facts: string): string {
  return createHmac("sha256", key).update(`link ${store.sessions.salt()} ${facts}`).digest("base64url");
}
