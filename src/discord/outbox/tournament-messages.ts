import { Routes } from "discord.js";
import type { TournamentView } from "../../competitions/index.ts";
import { tableName } from "../../text/tournaments.ts";
import { asPlain } from "../../text/wording.ts";
import { isRefusal, isTrouble, unless } from "../errors.ts";
import { checkInPost, signUpPost, standingsPost, tablePost } from "../screens/tournament-posts.ts";
import { createThread } from "../threads.ts";
import type { Receipt, Sender } from "./sender.ts";

export async function deliverSignUp(sender: Sender, tournament: TournamentView): Promise<Receipt> {
  const postId = await sender.refresh(tournament.postId, signUpPost(sender.doors, tournament));
  return () => sender.context.services.platform.signUpPosted(tournament.id, postId);
}

export async function deliverCheckIn(
  sender: Sender,
  tournament: TournamentView,
  called: readonly string[],
): Promise<Receipt> {
  const entered = sender.doors.tournaments.entrants(tournament.id).map(({ userId }) => userId);
  const people = called.filter((userId) => entered.includes(userId));
  if (tournament.status === "check-in") await sender.post(checkInPost(tournament, people), people);
  return undefined;
}

export async function deliverStandings(sender: Sender, tournament: TournamentView, round: number): Promise<Receipt> {
  const { screen, ping } = standingsPost(sender.doors, tournament, round);
  await sender.post(screen, ping);
  return undefined;
}

/**
 * Opens a table in steps that can each be repeated after a crash. Creating a thread takes no nonce, so it is started
 * from a saved message, which can have only one. The game begins in the transaction that settles the message.
 */
export async function deliverTable(sender: Sender, tableId: number): Promise<Receipt> {
  const {
    rest,
    services: { platform },
  } = sender.context;
  const waiting = platform.tableToOpen(tableId);
  if (!waiting) return undefined;
  const { tournament, table } = waiting;
  const name = asPlain(tableName(tournament, table), sender.language);

  const threadId = table.messageId ?? (await sender.post(tablePost(tournament, table))).id;
  platform.tablePosted(tableId, threadId);
  try {
    await unless(createThread(rest, Routes.threads(tournament.channelId, threadId), name), "has-thread");
  } catch (error) {
    if (!isTrouble(error, "message-gone")) throw error;
    // A new message brings a new nonce; the old one would only fetch the deleted message again.
    return () => platform.reopenTable(tableId);
  }

  const gone: string[] = [];
  for (const userId of table.entrants.flatMap((entrant) => entrant.userId ?? [])) {
    try {
      await rest.put(Routes.threadMembers(threadId, userId));
    } catch (error) {
      // Any other refusal is harmless: the ping adds them too.
      if (isTrouble(error, "member-gone")) gone.push(userId);
      else if (!isRefusal(error)) throw error;
    }
  }
  return () => {
    for (const userId of gone) platform.memberLeft(tournament.id, userId);
    platform.openTable(tableId, threadId, name);
  };
}
