import { challengePost } from "../screens/challenge.ts";
import { callPost } from "../screens/find.ts";
import {
  deliverDeadline,
  deliverLobby,
  deliverPicture,
  deliverProposal,
  deliverReminder,
  deliverResult,
  deliverTurn,
} from "./game-messages.ts";
import { deliverNews } from "./news.ts";
import type { Receipt, Sender } from "./sender.ts";
import { deliverOpenTables, deliverPlainly } from "./server-messages.ts";
import { deliverThread } from "./threads.ts";
import {
  deliverCheckIn,
  deliverLeague,
  deliverSeason,
  deliverSignUp,
  deliverStandings,
  deliverTable,
} from "./tournament-messages.ts";

/** Sends one message in the way that its kind needs. One whose subject has been deleted is dropped. */
export async function deliver(sender: Sender): Promise<Receipt> {
  const { games, tournaments, leagues } = sender.context.services;
  const { notice, guildId } = sender.message;
  const viewer = { guildId, userId: null };
  if (notice.kind === "announcement" || notice.kind === "news") return deliverNews(sender, notice);
  if (notice.kind === "retire") {
    await sender.edit(notice.messageId, { components: [], ...(notice.dropsPicture && { attachments: [] }) });
    return undefined;
  }
  if (notice.kind === "table") return deliverTable(sender, notice.tableId);
  if (notice.kind === "open-tables") return deliverOpenTables(sender);
  if (notice.kind === "call") return deliverPlainly(sender, callPost(notice.roleId));
  if (notice.kind === "challenge") {
    const found = games.pastChallenge(viewer, notice.challengeId);
    return found.ok ? deliverPlainly(sender, challengePost(found.value)) : undefined;
  }
  if ("leagueId" in notice) {
    const found = leagues.league(viewer, notice.leagueId);
    if (!found.ok) return undefined;
    return notice.kind === "league" ? deliverLeague(sender, found.value) : deliverSeason(sender, found.value, notice);
  }
  if ("tournamentId" in notice) {
    const found = tournaments.tournament(viewer, notice.tournamentId);
    if (!found.ok) return undefined;
    const tournament = found.value;
    if (notice.kind === "sign-up") return deliverSignUp(sender, tournament);
    return notice.kind === "check-in"
      ? deliverCheckIn(sender, tournament, notice.ping)
      : deliverStandings(sender, tournament, notice.round);
  }
  const found = games.game(viewer, notice.kind === "picture" ? notice.post.matchId : notice.matchId);
  if (!found.ok) return undefined;
  const game = found.value;
  switch (notice.kind) {
    case "lobby":
      return deliverLobby(sender, game);
    case "thread":
      return deliverThread(sender, game);
    case "deadline":
      return deliverDeadline(sender, game, notice);
    case "turn":
      return deliverTurn(sender, game, notice);
    case "picture":
      return deliverPicture(sender, game, notice);
    case "result":
      return deliverResult(sender, game, notice);
    case "proposal":
      return deliverProposal(sender, game, notice);
    case "reminder":
      return deliverReminder(sender, game, notice);
  }
}
