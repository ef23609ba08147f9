import type { Notice } from "../../games/index.ts";
import { unlessRefused } from "../doors.ts";
import { unless } from "../errors.ts";
import { composePost } from "../message.ts";
import type { Screen } from "../screen.ts";
import { openTablesPost } from "../screens/find.ts";
import { puzzlePost } from "../screens/puzzles.ts";
import { readersOf } from "../sight.ts";
import type { Receipt, Sender } from "./sender.ts";

export async function deliverOpenTables(sender: Sender): Promise<Receipt> {
  const { games } = sender.doors;
  const { listChannel, listPostId } = games.servers.serverSettings();
  if (listChannel !== sender.message.channelId) return undefined;
  const { guildOf, services } = sender.context;
  const { guildId } = sender.message;
  const guild = guildOf(guildId);
  const readers = guild ? readersOf(guild, listChannel) : { guildId, userId: null, sees: () => false };
  const postId = await sender.refresh(
    listPostId,
    openTablesPost(services.games.finding.openTables(readers), sender.language),
  );
  return () => services.platform.listPosted(sender.message, postId);
}

/** A day that has passed is not posted, and a post that was deleted does not come back. */
export async function deliverPuzzle(
  sender: Sender,
  { kind, date }: Extract<Notice, { date: string }>,
): Promise<Receipt> {
  const { platform } = sender.context.services;
  const post = platform.puzzlePostOf(sender.message.guildId);
  const puzzle = post?.date === date && unlessRefused(() => sender.doors.games.puzzles.puzzle(date));
  if (!puzzle) return undefined;
  if (kind === "puzzle") {
    const { id } = await sender.post(puzzlePost(puzzle));
    return () => platform.puzzlePosted(sender.message, date, id);
  }
  const { body } = composePost(puzzlePost(puzzle), sender.voice, null);
  if (post.postId) await unless(sender.edit(post.postId, body), "message-gone", "edits-spent");
  return undefined;
}

export async function deliverPlainly(sender: Sender, screen: Screen): Promise<Receipt> {
  await sender.post(screen);
  return undefined;
}
