import { refused } from "../refusals.ts";
import type { Viewer, World } from "../world.ts";

/** Where a game is asked for. A thread is allowed wherever its parent is. */
export interface Venue {
  readonly channelId: string;
  readonly parentId: string | null;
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

export function checkPersonalLimit({ store }: World, guildId: string, userId: string): void {
  const limit = store.preferences.server(guildId).gamesPerPerson;
  const held = store.matches
    .openOf(userId, guildId)
    .filter(
      (match) => match.policy.limited && match.players.some((it) => it.userId === userId && it.presence !== "invited"),
    );
  if (held.length >= limit) throw refused({ code: "lobby.person-limit", limit });
}
