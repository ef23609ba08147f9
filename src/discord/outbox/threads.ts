import { Routes } from "discord.js";
import type { GameView } from "../../games/index.ts";
import { hasChannel } from "../../games/index.ts";
import { wordClock } from "../../text/durations.ts";
import { gameTitle } from "../../text/games.ts";
import { mention } from "../../text/mentions.ts";
import { allOf, say } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { isRefusal, isTrouble, unless } from "../errors.ts";
import type { Screen } from "../screen.ts";
import { createThread } from "../threads.ts";
import type { Receipt, Sender } from "./sender.ts";

export interface ThreadOrder {
  readonly name: string;
  /** The message that it hangs from, and its id if that has been posted. */
  readonly post: Screen;
  readonly messageId: string | null;
  readonly ping?: readonly string[];
  readonly onPosted: (messageId: string) => void;
  readonly userIds: readonly string[];
}

/**
 * Opens a thread in steps that can each be repeated after a crash. Creating one takes no nonce, so it is started from a
 * saved message, which can have only one. It gives those who have left the server, or nothing if the message is gone.
 */
export async function openGameThread(
  sender: Sender,
  order: ThreadOrder,
): Promise<{ threadId: string; gone: string[] } | undefined> {
  const { rest } = sender.context;
  const threadId = order.messageId ?? (await sender.post(order.post, order.ping)).id;
  order.onPosted(threadId);
  try {
    await unless(createThread(rest, Routes.threads(sender.message.channelId, threadId), order.name), "has-thread");
  } catch (error) {
    if (isTrouble(error, "message-gone")) return undefined;
    throw error;
  }
  const gone: string[] = [];
  for (const userId of order.userIds) {
    try {
      await rest.put(Routes.threadMembers(threadId, userId));
    } catch (error) {
      // Any other refusal is harmless: the ping adds them too.
      if (isTrouble(error, "member-gone")) gone.push(userId);
      else if (!isRefusal(error)) throw error;
    }
  }
  return { threadId, gone };
}

/** Without a privileged intent, asking is the only way to learn that a member has left. */
async function departed({ context, message }: Sender, userIds: readonly string[]): Promise<string[]> {
  const members = await Promise.all(
    userIds.map((userId) => unless(context.rest.get(Routes.guildMember(message.guildId, userId)), "member-gone")),
  );
  return userIds.filter((_, n) => !members[n]);
}

/** For a game that the queue has seated. It begins in the transaction that settles the message. */
export async function deliverThread(sender: Sender, game: GameView): Promise<Receipt> {
  const { platform } = sender.context.services;
  if (game.status !== "lobby" || hasChannel(game)) return undefined;
  const userIds = game.players.flatMap(({ userId }) => userId ?? []);
  if (platform.postIdOf(game.id) === null && !platform.confirmTable(game.id, await departed(sender, userIds)))
    return undefined;
  const opened = await openGameThread(sender, {
    name: asPlain(gameTitle(game), sender.language),
    post: {
      text: say("find.seated", {
        game: gameTitle(game),
        who: allOf(userIds.map(mention)),
        clock: wordClock(game.clock),
      }),
    },
    ping: userIds,
    messageId: platform.postIdOf(game.id),
    onPosted: (messageId) => platform.threadPosted(game.id, messageId),
    userIds,
  });
  // A new message brings a new nonce; the old one would only fetch the deleted message again.
  return () =>
    opened ? platform.threadOpened(game.id, opened.threadId, opened.gone) : platform.threadPosted(game.id, null);
}
