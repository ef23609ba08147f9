import { vacate } from "../lobby/seating.ts";
import { changeMatch } from "../match/change.ts";
import { tell } from "../posts/telling.ts";
import { cancel } from "../results/ending.ts";
import { peoplePresent, seatOf } from "../seats/players.ts";
import type { World } from "../world.ts";
import { showOpenTables, wakeQueue } from "./places.ts";

// What the chat platform reports while it opens the thread of a game that the queue has seated.

/**
 * Asked before anyone is called to the table. If it is no longer full, as when someone has left the server, it is given
 * up and the others are back in the queue where they were. Returns whether it goes ahead.
 */
export function confirmTable(world: World, id: number, gone: readonly string[]): boolean {
  return changeMatch(world, id, (match) => {
    if (match.status !== "lobby") return false;
    const staying = peoplePresent(match).filter((userId) => !gone.includes(userId));
    if (staying.length === match.terms.seats) return true;
    for (const seeker of world.store.seekers.seatedAt(id).filter(({ userId }) => staying.includes(userId))) {
      world.store.seekers.save({ ...seeker, matchId: null });
      tell(world, seeker, { code: "find.fell-through", userId: seeker.userId });
    }
    cancel(world, match, null);
    wakeQueue(world, match.guildId);
    showOpenTables(world, match.guildId);
    return false;
  });
}

/** Notes the message that the thread is started from. Null if that was deleted, and another is needed. */
export function threadPosted(world: World, id: number, messageId: string | null): void {
  changeMatch(world, id, (match) => {
    const { guildId, parentId } = match;
    match.postId = messageId;
    if (!messageId && parentId) {
      world.store.outbox.post({ guildId, channelId: parentId }, { kind: "thread", matchId: id });
    }
  });
}

/** If someone has gone meanwhile, it stays an open lobby, and starts when their seat is taken. */
export function threadOpened(world: World, id: number, threadId: string, gone: readonly string[]): void {
  changeMatch(world, id, (match) => {
    if (match.status !== "lobby") return;
    Object.assign(match, { channelId: threadId, postId: null });
    for (const userId of gone) {
      const seat = seatOf(match, userId);
      if (seat !== undefined) vacate(world, match, seat);
    }
  });
}
