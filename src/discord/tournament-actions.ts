import { requireEntrant, requireNotEnded } from "../competitions/tournaments/entries.ts";
import { enter, withdraw } from "../competitions/tournaments/sign-up.ts";
import { tell } from "../games/world.ts";
import type { Tournament } from "../store/tournaments.ts";
import { Denial } from "../text/denial.ts";
import { mention } from "../text/mentions.ts";
import { say } from "../text/phrase.ts";
import { control } from "./controls.ts";
import type { Request } from "./request.ts";
import type { Screen } from "./screen.ts";
import { confirmScreen } from "./screens/confirm.ts";

// What a sign-up's buttons and the `/tournament` subcommands have in common.

export function enterTournament(request: Request, { id, name }: Tournament): Screen {
  return { text: say(`entry.${enter(request.world, id, request)}`, { name }) };
}

/** Before the start, leaving is harmless. Afterwards it forfeits a game, so it is confirmed. */
export function askToWithdraw(request: Request, tournament: Tournament): Screen {
  requireNotEnded(tournament);
  requireEntrant(request.world, tournament, request.userId);
  if (tournament.status !== "running") return leaveTournament(request, tournament);
  return confirmScreen(
    say("entry.ask-leave", { name: tournament.name }),
    say("button.leave"),
    control("withdraw", tournament),
  );
}

export function leaveTournament({ world, userId }: Request, tournament: Tournament): Screen {
  const facts = { name: tournament.name, who: mention(userId) };
  world.store.transaction(() => {
    if (!withdraw(world, tournament.id, userId)) throw new Denial(say("tournament.not-entered", facts));
    if (tournament.status === "running") tell(world, tournament, say("tournament.dropped", facts));
  });
  return { text: say("entry.left", { name: tournament.name }) };
}
