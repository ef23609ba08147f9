import { count, must } from "../../engine/lists.ts";
import { MOST_SEATS } from "../../engine/numbers.ts";
import { hasChannel } from "../../store/address.ts";
import { DAY } from "../../util/durations.ts";
import type { Match } from "../match/types.ts";
import type { Member } from "../people/types.ts";
import type { GameRefusal } from "../refusals.ts";
import { peoplePresent, seatOf } from "../seats/players.ts";
import type { World } from "../world.ts";

// Who may take a seat in a lobby.

const GAMES_REMEMBERED = 10;
const MEMORY = 180 * DAY;
/** One game that was left is always forgiven, and beyond that one in five. */
const FORGIVEN_SHARE = 1 / 5;

export function freeSeats({ status, terms, players }: Match): number {
  return status === "lobby" ? (terms.seats ?? MOST_SEATS) - players.length : 0;
}

export function isFull(match: Match): boolean {
  return freeSeats(match) === 0 && match.players.every(({ presence }) => presence === "seated");
}

/** A block looks like a removal by the host, so that nobody learns of it. */
export function objectionToGuest(world: World, match: Match, userId: string): GameRefusal | undefined {
  const { guildId, terms } = match;
  // The queue has seated it, and its thread has yet to open.
  if (!hasChannel(match) && !match.purpose) return { code: "lobby.not-open" };
  if (world.store.matches.isRemoved(match.id, userId) || isBlockedIn(world, match, userId)) {
    return { code: "lobby.not-open" };
  }
  const vetted = terms.reliable && seatOf(match, userId) === undefined;
  return vetted && !isReliable(world, { guildId, userId }) ? { code: "lobby.unreliable" } : undefined;
}

export function isBlockedIn({ store }: World, match: Match, userId: string): boolean {
  return peoplePresent(match).some((other) => store.blocks.between(userId, other));
}

/** The invited people whom a lobby's post may notify. */
export function guestsToCall(world: World, id: number): string[] {
  const match = must(world.store.matches.get(id), "game");
  const invited = match.players.flatMap(({ userId, presence }) => (userId && presence === "invited" ? [userId] : []));
  return invited.filter((userId) => !isBlockedIn(world, match, userId));
}

/** Whether someone finishes their games. A newcomer does. */
export function isReliable({ store, now }: World, member: Member): boolean {
  const games = store.careers.departures(member, now() - MEMORY, GAMES_REMEMBERED);
  return count(games, Boolean) <= Math.max(1, games.length * FORGIVEN_SHARE);
}
