import { isSolo } from "../../engine/rules.ts";
import type { GameView, TableMotion, Tally } from "../../games/index.ts";
import { wordGivingUp } from "../../text/conclusions.ts";
import type { Phrase } from "../../text/phrase.ts";
import { say, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { confirmScreen } from "../screens/confirm.ts";
import { closeLobby } from "./lobby.ts";

// What a running game's buttons and the `/game` subcommands have in common.

export function askTable(request: Request, game: GameView, motion: TableMotion): Screen {
  return tallyScreen(game, request.games.seats.propose(game.id, motion));
}

/** Where nobody else has to agree, a confirmation keeps a slip in the command list from ending a week's game. */
export function askToCancel(request: Request, game: GameView): Screen {
  if (game.status === "lobby") return closeLobby(request, game);
  return tallyScreen(game, request.games.seats.propose(game.id, { kind: "cancel" }, { unlessAlone: true }));
}

function tallyScreen(game: GameView, tally: Tally | "alone"): Screen {
  if (tally !== "alone") return { text: say(`proposal.is-${tally}`) };
  return confirmScreen(say("cancel.ask"), say("button.cancel-game"), control("cancel", game));
}

export function askToResign(request: Request, game: GameView): Screen {
  const stay = game.purpose ? control("panel", game) : undefined;
  return confirmScreen(resignQuestion(request, game), say("button.resign"), control("resign", game), stay);
}

/** All that follows from resigning. */
function resignQuestion({ games, tournaments }: Request, { id }: GameView): Phrase {
  const { game } = games.play.watch(id);
  const ends = game.endsWithoutViewer;
  if (isSolo(game) || game.purpose) return wordGivingUp(game);
  if (!game.rated) return say(ends ? "resign.ask-last" : "resign.ask");
  const tournament = game.tournamentId !== null && tournaments.tournament(game.tournamentId);
  return spaced([
    say("resign.ask-rated"),
    say(ends ? "resign.walkover" : "news.ai-takes-seat"),
    tournament && say(tournament.division ? "resign.league" : "resign.tournament", { name: tournament.name }),
  ]);
}
