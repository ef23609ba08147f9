import { must } from "../../engine/lists.ts";
import { leave, showLobby } from "../lobby/lobby.ts";
import { changeMatch } from "../match/change.ts";
import { seatOf } from "../seats/players.ts";
import type { World } from "../world.ts";

// What the chat platform reports while it opens the thread of a game that the queue has seated.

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
  const { guildId } = must(world.store.matches.get(id), "game");
  for (const userId of gone) {
    const match = must(world.store.matches.get(id));
    if (match.status === "lobby" && seatOf(match, userId) !== undefined) leave(world, { guildId, userId }, id);
  }
  changeMatch(world, id, (match) => {
    if (match.status !== "lobby") return;
    Object.assign(match, { channelId: threadId, postId: null, terms: { ...match.terms, listed: true } });
    showLobby(world, match);
  });
}
