import type { TournamentView } from "../../competitions/index.ts";
import { say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { confirmScreen } from "../screens/confirm.ts";

// What a sign-up's buttons and the `/tournament` subcommands have in common.

export function enterTournament(request: Request, { id, name }: TournamentView): Screen {
  return { text: say(`entry.${request.tournaments.enter(id)}`, { name }) };
}

/** Before the start, leaving is harmless. Afterwards it forfeits a game, so it is confirmed. */
export function askToWithdraw(request: Request, tournament: TournamentView): Screen {
  if (!request.tournaments.checkLeaving(tournament.id)) return leaveTournament(request, tournament);
  return confirmScreen(
    say("entry.ask-leave", { name: tournament.name }),
    say("button.leave"),
    control("withdraw", tournament),
  );
}

export function leaveTournament({ tournaments }: Request, tournament: TournamentView): Screen {
  tournaments.leave(tournament.id);
  return { text: say("entry.left", { name: tournament.name }) };
}
