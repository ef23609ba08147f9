import { comeBack } from "../games/absence.ts";
import { propose, type TableMotion, whoMustAgree } from "../games/proposals.ts";
import type { Match } from "../store/match.ts";
import { say } from "../text/phrase.ts";
import { control } from "./controls.ts";
import { closeLobby } from "./lobby-actions.ts";
import type { Request } from "./request.ts";
import type { Screen } from "./screen.ts";
import { confirmScreen } from "./screens/confirm.ts";

// What a running game's buttons and the `/game` subcommands have in common.

export function askTable(request: Request, match: Match, motion: TableMotion): Screen {
  const { id } = comeBack(request.world, match, request.userId);
  return { text: say(`proposal.is-${propose(request.world, id, request, motion)}`) };
}

/** Where nobody else has to agree, a confirmation keeps a slip in the command list from ending a week's game. */
export function askToCancel(request: Request, match: Match): Screen {
  if (match.status === "lobby") return closeLobby(request, match);
  if (whoMustAgree(request.world, match, request, { kind: "cancel" }).length > 0)
    return askTable(request, match, { kind: "cancel" });
  return confirmScreen(say("cancel.ask"), say("button.cancel-game"), control("cancel", match));
}
