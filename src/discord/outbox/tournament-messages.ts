import type { LeagueView, TournamentView } from "../../competitions/index.ts";
import type { Notice } from "../../games/index.ts";
import { tableName } from "../../text/tournaments.ts";
import { asPlain } from "../../text/wording.ts";
import { leaguePost, seasonPost } from "../screens/competitions/leagues.ts";
import { checkInPost, signUpPost, standingsPost, tablePost } from "../screens/competitions/tournament-posts.ts";
import type { Receipt, Sender } from "./sender.ts";
import { openGameThread } from "./threads.ts";

export async function deliverSignUp(sender: Sender, tournament: TournamentView): Promise<Receipt> {
  const postId = await sender.refresh(tournament.postId, signUpPost(sender.doors, tournament, sender.language));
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
  const { screen, ping } = standingsPost(sender.doors, tournament, round, sender.language);
  await sender.post(screen, ping);
  return undefined;
}

/** The game begins in the transaction that settles the message. */
export async function deliverTable(sender: Sender, tableId: number): Promise<Receipt> {
  const { platform } = sender.context.services;
  const waiting = platform.tableToOpen(tableId);
  if (!waiting) return undefined;
  const { tournament, table } = waiting;
  const name = asPlain(tableName(tournament, table), sender.language);
  const opened = await openGameThread(sender, {
    name,
    post: tablePost(tournament, table),
    messageId: table.messageId,
    onPosted: (messageId) => platform.tablePosted(tableId, messageId),
    userIds: table.entrants.flatMap((entrant) => entrant.userId ?? []),
  });
  if (!opened) return () => platform.reopenTable(tableId);
  return () => {
    for (const userId of opened.gone) platform.memberLeft(tournament.id, userId);
    platform.openTable(tableId, opened.threadId, name);
  };
}

export async function deliverLeague(sender: Sender, league: LeagueView): Promise<Receipt> {
  const postId = await sender.refresh(league.postId, leaguePost(league));
  return () => sender.context.services.platform.leaguePosted(league.id, postId);
}

export async function deliverSeason(
  sender: Sender,
  league: LeagueView,
  { season, quiet }: Extract<Notice, { kind: "season-over" }>,
): Promise<Receipt> {
  const { screen, ping } = seasonPost(sender.doors, league, season, sender.language);
  await sender.post(screen, quiet ? [] : ping);
  return undefined;
}
