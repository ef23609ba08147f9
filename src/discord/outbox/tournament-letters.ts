import { Routes } from "discord.js";
import type { Tournament } from "../../store/tournaments.ts";
import { asPlain } from "../../text/wording.ts";
import { changeTournament, tableName } from "../../tournaments/entries.ts";
import { withdraw } from "../../tournaments/sign-up.ts";
import { openTable, seatedAt } from "../../tournaments/tables.ts";
import { isRefusal, isTrouble, unless } from "../errors.ts";
import { checkInPost, signUpPost, standingsPost, tablePost } from "../screens/tournament-posts.ts";
import { createThread } from "../threads.ts";
import type { Courier, Receipt } from "./courier.ts";

export async function deliverSignUp(courier: Courier, tournament: Tournament): Promise<Receipt> {
  const postId = await courier.refresh(tournament.postId, signUpPost(courier.world, tournament));
  return () => changeTournament(courier.world, tournament.id, (current) => Object.assign(current, { postId }));
}

export async function deliverCheckIn(
  courier: Courier,
  tournament: Tournament,
  called: readonly string[],
): Promise<Receipt> {
  const entered = courier.world.store.tournaments.entrants(tournament.id).map(({ userId }) => userId);
  const people = called.filter((userId) => entered.includes(userId));
  if (tournament.status === "check-in") await courier.post(checkInPost(tournament, people), people);
  return undefined;
}

export async function deliverStandings(courier: Courier, tournament: Tournament, round: number): Promise<Receipt> {
  const { screen, ping } = standingsPost(courier.world, tournament, round);
  await courier.post(screen, ping);
  return undefined;
}

/**
 * Opens a table in steps that can each be repeated after a crash. Creating a thread takes no nonce, so it is started
 * from a saved message, which can have only one. The game begins in the transaction that settles the letter.
 */
export async function deliverTable(courier: Courier, tableId: number): Promise<Receipt> {
  const { world, rest } = courier;
  const { tournaments } = world.store;
  const table = tournaments.table(tableId);
  const tournament = table && tournaments.get(table.tournamentId);
  if (!table || table.outcome || tournament?.status !== "running") return undefined;
  const saveMessage = (messageId: string | null): void =>
    tournaments.saveTable({ ...(tournaments.table(tableId) ?? table), messageId });

  const threadId = table.messageId ?? (await courier.post(tablePost(world, tournament, table))).id;
  saveMessage(threadId);
  try {
    const name = asPlain(tableName(tournament, table), courier.language);
    await unless(createThread(rest, Routes.threads(tournament.channelId, threadId), name), "has-thread");
  } catch (error) {
    if (!isTrouble(error, "message-gone")) throw error;
    // A new letter brings a new nonce; the old one would only fetch the deleted message again.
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
