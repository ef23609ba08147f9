import { Routes } from "discord.js";
import { changeTournament, tableName } from "../../competitions/tournaments/entries.ts";
import { withdraw } from "../../competitions/tournaments/sign-up.ts";
import { openTable, seatedAt } from "../../competitions/tournaments/tables.ts";
import type { Tournament } from "../../store/tournaments.ts";
import { asPlain } from "../../text/wording.ts";
import { isRefusal, isTrouble, unless } from "../errors.ts";
import { checkInPost, signUpPost, standingsPost, tablePost } from "../screens/tournament-posts.ts";
import { createThread } from "../threads.ts";
import type { Receipt, Sender } from "./sender.ts";

export async function deliverSignUp(sender: Sender, tournament: Tournament): Promise<Receipt> {
  const postId = await sender.refresh(tournament.postId, signUpPost(sender.world, tournament));
  return () => changeTournament(sender.world, tournament.id, (current) => Object.assign(current, { postId }));
}

export async function deliverCheckIn(
  sender: Sender,
  tournament: Tournament,
  called: readonly string[],
): Promise<Receipt> {
  const entered = sender.world.store.tournaments.entrants(tournament.id).map(({ userId }) => userId);
  const people = called.filter((userId) => entered.includes(userId));
  if (tournament.status === "check-in") await sender.post(checkInPost(tournament, people), people);
  return undefined;
}

export async function deliverStandings(sender: Sender, tournament: Tournament, round: number): Promise<Receipt> {
  const { screen, ping } = standingsPost(sender.world, tournament, round);
  await sender.post(screen, ping);
  return undefined;
}

/**
 * Opens a table in steps that can each be repeated after a crash. Creating a thread takes no nonce, so it is started
 * from a saved message, which can have only one. The game begins in the transaction that settles the message.
 */
export async function deliverTable(sender: Sender, tableId: number): Promise<Receipt> {
  const { world, rest } = sender;
  const { tournaments } = world.store;
  const table = tournaments.table(tableId);
  const tournament = table && tournaments.get(table.tournamentId);
  if (!table || table.outcome || tournament?.status !== "running") return undefined;
  const saveMessage = (messageId: string | null): void =>
    tournaments.saveTable({ ...(tournaments.table(tableId) ?? table), messageId });

  const threadId = table.messageId ?? (await sender.post(tablePost(world, tournament, table))).id;
  saveMessage(threadId);
  try {
    const name = asPlain(tableName(tournament, table), sender.language);
    await unless(createThread(rest, Routes.threads(tournament.channelId, threadId), name), "has-thread");
  } catch (error) {
    if (!isTrouble(error, "message-gone")) throw error;
    // A new message brings a new nonce; the old one would only fetch the deleted message again.
    return () => {
      saveMessage(null);
      world.store.outbox.post(tournament, { kind: "table", tableId });
    };
  }

  const gone: string[] = [];
  for (const userId of seatedAt(world, table).flatMap((entrant) => entrant.userId ?? [])) {
    try {
      await rest.put(Routes.threadMembers(threadId, userId));
    } catch (error) {
      // Any other refusal is harmless: the ping adds them too.
      if (isTrouble(error, "member-gone")) gone.push(userId);
      else if (!isRefusal(error)) throw error;
    }
  }
  return () => {
    for (const userId of gone) withdraw(world, tournament.id, userId);
    openTable(world, tableId, threadId);
  };
}
