import type { Cast } from "../../../text/names.ts";
import { type Phrase, say } from "../../../text/phrase.ts";
import { wordRefusal } from "../../../text/refusals.ts";
import type { BoardRefusal } from "../../protocol.ts";

/** As in chat, except where chat would name a command. */
export function wordBoardRefusal(refusal: BoardRefusal, cast: Cast): Phrase {
  const { code } = refusal;
  if (code === "panel.stale") return say("board.stale");
  if (code === "failed" || code === "challenge.sealed") return say("board.failed");
  if (code !== "illegal-move") {
    const limit = "limit" in refusal ? refusal.limit : undefined;
    return { key: code, facts: limit === undefined ? {} : { limit } };
  }
  const { reason } = refusal;
  if (reason.code === "bonus-waits") return say("board.bonus-waits", { bonus: say(`bonus.${reason.bonus}`) });
  return wordRefusal(reason, cast);
}
