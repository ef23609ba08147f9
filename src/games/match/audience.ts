import { refused } from "../refusals.ts";
import type { Viewer, World } from "../world.ts";
import { hasEnded } from "./status.ts";
import type { Match, Place } from "./types.ts";

/** Who may look at a game. */
export interface Audience {
  readonly guildId: string;
  /** Whoever sees this sees the game. A private game has none. */
  readonly place: Place | null;
  /** They see it wherever it is: those who are playing or invited, and once it has ended, all who played. */
  readonly players: readonly string[];
}

export function audienceOf({ store }: World, match: Match): Audience {
  const { guildId, channelId, parentId, hidden, hostId } = match;
  if (match.purpose) return { guildId, place: null, players: hostId === null ? [] : [hostId] };
  const people = hasEnded(match)
    ? [...match.players, ...store.matches.formerPlayers(match.id)]
    : match.players.filter(({ presence }) => presence !== "resigned");
  return { guildId, place: { channelId, parentId, hidden }, players: people.flatMap(({ userId }) => userId ?? []) };
}

export function isInAudience({ guildId, place, players }: Audience, viewer: Viewer): boolean {
  if (viewer.guildId !== guildId) return false;
  return (viewer.userId !== null && players.includes(viewer.userId)) || (place !== null && viewer.sees(place));
}

export function maySee(world: World, viewer: Viewer, match: Match): boolean {
  return isInAudience(audienceOf(world, match), viewer);
}

/** Every look at a game begins here. For someone outside its audience, there is no such game. */
export function findMatch(world: World, viewer: Viewer, id: number): Match {
  const match = world.store.matches.get(id);
  if (!match || !maySee(world, viewer, match)) throw refused({ code: "game.gone" });
  return match;
}
