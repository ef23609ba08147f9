import { unlessRefused } from "../doors.ts";
import { challengePost } from "../screens/challenge.ts";
import { callPost } from "../screens/find.ts";
import { shareRequestPost } from "../screens/sharing.ts";
import { deliverChampionRole } from "./champion-role.ts";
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
import { deliverOpenTables, deliverPlainly, deliverPuzzle } from "./server-messages.ts";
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
  const { games, tournaments, leagues } = sender.doors;
  const { notice } = sender.message;
  if (notice.kind === "announcement" || notice.kind === "news") return deliverNews(sender, notice);
  if (notice.kind === "retire") {
    await sender.edit(notice.messageId, { components: [], ...(notice.dropsPicture && { attachments: [] }) });
    return undefined;
  }
  if (notice.kind === "table") return deliverTable(sender, notice.tableId);
  if (notice.kind === "open-tables") return deliverOpenTables(sender);
  if (notice.kind === "champion-role") return deliverChampionRole(sender);
  if (notice.kind === "call") return deliverPlainly(sender, callPost(notice.roleId));
  if (notice.kind === "challenge") {
    const found = unlessRefused(() => games.private.challenge(notice.challengeId));
    return found && deliverPlainly(sender, challengePost(found));
  }
  if ("date" in notice) return deliverPuzzle(sender, notice);
  if ("leagueId" in notice) {
    const league = unlessRefused(() => leagues.league(notice.leagueId));
    if (!league) return undefined;
    return notice.kind === "league" ? deliverLeague(sender, league) : deliverSeason(sender, league, notice);
  }
  if ("tournamentId" in notice) {
    const tournament = unlessRefused(() => tournaments.tournament(notice.tournamentId));
    if (!tournament) return undefined;
    if (notice.kind === "sign-up") return deliverSignUp(sender, tournament);
    return notice.kind === "check-in"
      ? deliverCheckIn(sender, tournament, notice.ping)
      : deliverStandings(sender, tournament, notice.round);
  }
  const game = unlessRefused(() =>
    games.looking.game(notice.kind === "picture" ? notice.post.matchId : notice.matchId),
  );
  if (!game) return undefined;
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
    case "share-request": {
      const awaited = sender.context.services.visits.awaited(game.id);
      if (awaited.length > 0) await sender.post(shareRequestPost(game.id, notice.by, awaited), awaited);
      return undefined;
    }
    case "reminder":
      return deliverReminder(sender, game, notice);
  }
}
