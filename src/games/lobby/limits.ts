import { refused } from "../refusals.ts";
import type { Viewer, World } from "../world.ts";

/** Where a game is asked for. A thread is allowed wherever its parent is. */
export interface Venue {
  readonly channelId: string;
  readonly parentId: string | null;
  /** A private thread, whose lobby is in no list. */
  readonly hidden?: boolean;
}

export function checkVenue({ store }: World, { guildId }: Viewer, venue: Venue): void {
  const { channels } = store.preferences.server(guildId);
  if (channels.length > 0 && !channels.some((id) => id === venue.channelId || id === venue.parentId)) {
    throw refused({ code: "lobby.wrong-channel", channelIds: channels });
  }
}

export function checkServerLimit({ store }: World, guildId: string): void {
  const limit = store.preferences.server(guildId).gamesPerServer;
  if (store.matches.countOpen(guildId) >= limit) throw refused({ code: "lobby.server-limit", limit });
}

export function checkPersonalLimit(world: World, guildId: string, userId: string): void {
  const limit = world.store.preferences.server(guildId).gamesPerPerson;
  if (world.store.matches.countHeld(userId, guildId) >= limit) throw refused({ code: "lobby.person-limit", limit });
}
