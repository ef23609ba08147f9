import type { World } from "../world.ts";

/** Whether the bot is out of a server, whose games and competitions then wait. */
export function isRemovedFrom({ store }: World, guildId: string): boolean {
  return store.alarms.get("forget-server", guildId) !== undefined;
}
