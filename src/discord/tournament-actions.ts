import { tell } from "../games/world.ts";
import type { Tournament } from "../store/tournaments.ts";
import { Denial } from "../text/denial.ts";
import { mention } from "../text/mentions.ts";
import { say } from "../text/phrase.ts";
import { requireEntrant, requireNotEnded } from "../tournaments/entries.ts";
import { enter, withdraw } from "../tournaments/sign-up.ts";
import { control } from "./controls.ts";
import type { Screen } from "./screen.ts";
import { confirmScreen } from "./screens/confirm.ts";
import type { Visit } from "./visit.ts";

// What a sign-up's buttons and the `/tournament` subcommands have in common.

export function enterTournament(visit: Visit, { id, name }: Tournament): Screen {
  return { text: say(`entry.${enter(visit.world, id, visit)}`, { name }) };
}

/** Before the start, leaving is harmless. Afterwards it forfeits a game, so it is confirmed. */
export function askToWithdraw(visit: Visit, tournament: Tournament): Screen {
  requireNotEnded(tournament);
  requireEntrant(visit.world, tournament, visit.userId);
  if (tournament.status !== "running") return leaveTournament(visit, tournament);
  return confirmScreen(
    say("entry.ask-leave", { name: tournament.name }),
    say("button.leave"),
    control("withdraw", tournament),
  );
}

export function leaveTournament({ world, userId }: Visit, tournament: Tournament): Screen {
  const facts = { name: tournament.name, who: mention(userId) };
  world.store.transaction(() => {
    if (!withdraw(world, tournament.id, userId)) throw new Denial(say("tournament.not-entered", facts));
    if (tournament.status === "running") tell(world, tournament, say("tournament.dropped", facts));
  });
  return { text: say("entry.left", { name: tournament.name }) };
}
