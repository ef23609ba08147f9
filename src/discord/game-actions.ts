import { comeBack } from "../games/absence.ts";
import { propose, type TableMotion, whoMustAgree } from "../games/proposals.ts";
import type { Match } from "../store/match.ts";
import { say } from "../text/phrase.ts";
import { control } from "./controls.ts";
import { closeLobby } from "./lobby-actions.ts";
import type { Screen } from "./screen.ts";
import { confirmScreen } from "./screens/confirm.ts";
import type { Visit } from "./visit.ts";

// What a running game's buttons and the `/game` subcommands have in common.

export function askTable(visit: Visit, match: Match, motion: TableMotion): Screen {
  const { id } = comeBack(visit.world, match, visit.userId);
  return { text: say(`proposal.is-${propose(visit.world, id, visit, motion)}`) };
}

/** Where nobody else has to agree, a confirmation keeps a slip in the command list from ending a week's game. */
export function askToCancel(visit: Visit, match: Match): Screen {
  if (match.status === "lobby") return closeLobby(visit, match);
  if (whoMustAgree(visit.world, match, visit, { kind: "cancel" }).length > 0)
    return askTable(visit, match, { kind: "cancel" });
  return confirmScreen(say("cancel.ask"), say("button.cancel-game"), control("cancel", match));
}
