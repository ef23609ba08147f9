import { emit } from "../events.ts";
import { showOpenTables } from "../finding/places.ts";
import { mapsOn, RANDOM_MAP, requireManager } from "../maps/catalogue.ts";
import { postPuzzle } from "../puzzles/posts.ts";
import { refused } from "../refusals.ts";
import type { Actor, Viewer, World } from "../world.ts";
import type { Server } from "./types.ts";

export type ServerChanges = Partial<Omit<Server, "guildId" | "locale" | "listPostId" | "rolePingedAt">>;

export function serverSettings({ store }: World, { guildId }: Pick<Viewer, "guildId">): Server {
  return store.preferences.server(guildId);
}

export function changeServer(world: World, actor: Actor, changes: ServerChanges): Server {
  const { store } = world;
  const { guildId } = actor;
  requireManager(actor);
  if (
    changes.map !== undefined &&
    changes.map !== RANDOM_MAP &&
    !mapsOn(world, actor).some(({ id }) => id === changes.map)
  ) {
    throw refused({ code: "map.withdrawn" });
  }
  // A server's own id is its @everyone role.
  if (changes.pingRole === guildId) throw refused({ code: "find.everyone" });
  const old = serverSettings(world, actor);
  const moved = changes.listChannel !== undefined && changes.listChannel !== old.listChannel;
  const server = { ...old, ...changes, ...(moved && { listPostId: null }) };
  store.preferences.saveServer(server);
  if (moved && old.listChannel && old.listPostId) {
    store.outbox.post({ guildId, channelId: old.listChannel }, { kind: "retire", messageId: old.listPostId });
  }
  if (moved || server.language !== old.language) showOpenTables(world, guildId);
  postPuzzle(world, guildId);
  if (!server.sharing) emit(world, { type: "sharing-off", guildId });
  return server;
}

/** Stops posting in a channel that has been deleted. */
export function forgetChannel({ store }: World, channelId: string): void {
  const server = store.preferences.postingIn(channelId);
  if (!server) return;
  store.preferences.saveServer({
    ...server,
    ...(server.listChannel === channelId && { listChannel: null, listPostId: null }),
    ...(server.challengeChannel === channelId && { challengeChannel: null }),
  });
}
