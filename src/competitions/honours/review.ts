import type { World } from "../../games/index.ts";

/** To be called whenever a server's reigning champions may have changed. */
export function reviewChampions({ store }: World, guildId: string): void {
  // It has a queue of its own in the outbox, so it neither waits for a channel nor holds one up.
  if (store.honours.role(guildId))
    store.outbox.refresh({ guildId, channelId: `roles-${guildId}` }, { kind: "champion-role" });
}
