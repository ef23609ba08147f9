import { DAY } from "../../util/durations.ts";
import { endOutage } from "../clocks/downtime.ts";
import { keepAlive } from "../clocks/idle.ts";
import { pause, resume } from "../clocks/pauses.ts";
import { emit } from "../events.ts";
import { changeMatch } from "../matches.ts";
import { recount } from "../seats/votes.ts";
import type { World } from "../world.ts";

const SERVER_RETENTION = 30 * DAY;

/** Notes that the bot is in a server, and if it had been removed, takes everything up where it left off. */
export function serverPresent(world: World, guildId: string, locale: string): void {
  const { store } = world;
  store.transaction(() => {
    store.preferences.saveServer({ ...store.preferences.server(guildId), locale });
    endOutage(world, guildId);
    const deletion = store.alarms.get("forget-server", guildId);
    if (!deletion) return;
    store.alarms.clear(guildId, "forget-server");
    store.outbox.hurryServer(guildId);
    for (const match of store.matches.openOnServer(guildId)) {
      keepAlive(world, match);
      if (match.pause === "removed") resume(world, match);
      recount(world, match);
      store.matches.save(match);
    }
    emit(world, { type: "server-returned", guildId, absence: world.now() - (deletion.dueAt - SERVER_RETENTION) });
  });
}

/** The bot was removed. Games wait, in case it is invited back before their data is deleted. */
export function serverRemoved(world: World, guildId: string): void {
  const { store } = world;
  store.transaction(() => {
    if (isRemovedFrom(world, guildId)) return;
    endOutage(world, guildId);
    for (const { id } of store.matches.openOnServer(guildId)) {
      changeMatch(world, id, (match) => match.status === "playing" && pause(world, match, "removed"));
      store.alarms.clear(id, "idle");
    }
    for (const seeker of store.seekers.onServer(guildId)) store.seekers.remove(seeker);
    emit(world, { type: "server-removed", guildId });
    store.alarms.set("forget-server", guildId, world.now() + SERVER_RETENTION);
  });
}

export function forgetServer({ store }: World, guildId: string): void {
  store.erasure.server(guildId);
  store.maps.dropUnused();
}

/** A shard has logged in: the bot was removed from each of its servers that it was not given. */
export function onlyInServers(
  world: World,
  guildIds: ReadonlySet<string>,
  isOnShard: (guildId: string) => boolean,
): void {
  for (const guildId of world.store.erasure.knownServers()) {
    if (isOnShard(guildId) && !guildIds.has(guildId)) serverRemoved(world, guildId);
  }
}

/** Whether the bot is out of a server, whose games and competitions then wait. */
export function isRemovedFrom({ store }: World, guildId: string): boolean {
  return store.alarms.get("forget-server", guildId) !== undefined;
}
