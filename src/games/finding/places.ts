import type { Member } from "../people/types.ts";
import type { World } from "../world.ts";

// What other areas do to the queue and to the server's list.

export function showOpenTables({ store }: World, guildId: string): void {
  const { listChannel } = store.preferences.server(guildId);
  if (listChannel) store.outbox.refresh({ guildId, channelId: listChannel }, { kind: "open-tables" });
}

export function dropSeeker(world: World, member: Member): void {
  world.store.seekers.remove(member);
  showOpenTables(world, member.guildId);
}

/** Has the queue looked at again at once, as more people may suit each other now. */
export function wakeQueue({ store, now }: World, guildId: string): void {
  store.alarms.set("queue", guildId, now());
}
