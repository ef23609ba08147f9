import type { Member } from "../people/types.ts";
import type { GameRefusal } from "../refusals.ts";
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

/** Whether someone holds as many open games as their server allows. */
export function isAtLimit({ store }: World, { guildId, userId }: Member): boolean {
  return store.matches.countHeld(userId, guildId) >= store.preferences.server(guildId).gamesPerPerson;
}

export function personalLimit({ store }: World, guildId: string): GameRefusal {
  return { code: "lobby.person-limit", limit: store.preferences.server(guildId).gamesPerPerson };
}

/** For someone who asks for a game that does not exist yet. */
export function checkPersonalLimit(world: World, member: Member): void {
  if (isAtLimit(world, member)) throw refused(personalLimit(world, member.guildId));
}
