import { must } from "../../engine/lists.ts";
import { DAY } from "../../util/durations.ts";
import { endOutage } from "../clocks/downtime.ts";
import { pause, resume } from "../clocks/pauses.ts";
import { emit } from "../events.ts";
import { changeMatch } from "../match/change.ts";
import type { World } from "../world.ts";
import { isRemovedFrom } from "./removal.ts";

const SERVER_RETENTION = 30 * DAY;
/** Few enough games that one batch never keeps an interaction waiting. */
const BATCH = 10;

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
    followPresence(world, guildId, 0);
    emit(world, { type: "server-returned", guildId, absence: world.now() - (deletion.dueAt - SERVER_RETENTION) });
  });
}

/** The bot was removed. Games wait, in case it is invited back before their data is deleted. */
export function serverRemoved(world: World, guildId: string): void {
  const { store } = world;
  store.transaction(() => {
    if (isRemovedFrom(world, guildId)) return;
    endOutage(world, guildId);
    for (const seeker of store.seekers.onServer(guildId)) store.seekers.remove(seeker);
    emit(world, { type: "server-removed", guildId });
    store.alarms.set("forget-server", guildId, world.now() + SERVER_RETENTION);
    followPresence(world, guildId, 0);
  });
}

/** Pauses a batch of a server's games if the bot is out of it, and otherwise takes them up again. An alarm holds the place. */
export function followPresence(world: World, guildId: string, after: number): void {
  const { store } = world;
  const removed = isRemovedFrom(world, guildId);
  const batch = store.matches.openOnServer(guildId, after, BATCH);
  for (const { id } of batch) {
    changeMatch(world, id, (match) => {
      if (removed && match.status === "playing") pause(world, match, "removed");
      if (!removed && match.pause === "removed") resume(world, match);
    });
  }
  if (batch.length < BATCH) store.alarms.clear(guildId, "presence");
  else store.alarms.set("presence", guildId, world.now(), must(batch.at(-1)).id);
}

export function forgetServer({ store, now }: World, guildId: string): void {
  if (store.erasure.someOfServer(guildId, BATCH)) store.alarms.set("forget-server", guildId, now());
  else store.maps.dropUnused();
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
