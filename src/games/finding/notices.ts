import { HOUR, MINUTE } from "../../util/durations.ts";
import { isListed } from "../lobby/seating.ts";
import type { Address } from "../posts/types.ts";
import type { World } from "../world.ts";

// How a server hears that players are wanted.

/** Long enough for a host who only wants the AI to have started. */
const CALL_DELAY = 5 * MINUTE;
export const CALL_INTERVAL = 6 * HOUR;

/** Only the newest list keeps its buttons. */
export function listPosted({ store }: World, address: Address, postId: string): void {
  const server = store.preferences.server(address.guildId);
  const current = server.listChannel === address.channelId;
  const stale = current ? server.listPostId : postId;
  if (current) store.preferences.saveServer({ ...server, listPostId: postId });
  if (stale && (stale !== postId || !current)) store.outbox.post(address, { kind: "retire", messageId: stale });
}

export function callRoleSoon({ store, now }: World, guildId: string): void {
  if (store.preferences.server(guildId).pingRole && !store.alarms.get("call", guildId)) {
    store.alarms.set("call", guildId, now() + CALL_DELAY);
  }
}

/** Pings the server's role, if players are still wanted and it has been left in peace for long enough. */
export function callRole({ store, now }: World, guildId: string): void {
  const server = store.preferences.server(guildId);
  const { pingRole: roleId, rolePingedAt, listChannel } = server;
  const lobby = store.matches.lobbiesOn(guildId).findLast(isListed);
  const wanted = lobby ?? store.seekers.onServer(guildId).at(-1);
  if (!roleId || !wanted || now() - (rolePingedAt ?? -Infinity) < CALL_INTERVAL) return;
  store.preferences.saveServer({ ...server, rolePingedAt: now() });
  store.outbox.post({ guildId, channelId: listChannel ?? wanted.channelId }, { kind: "call", roleId });
}
