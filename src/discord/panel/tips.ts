import type { GameView } from "../../games/index.ts";
import { say, small } from "../../text/phrase.ts";
import { ruleFacts } from "../../text/rules.ts";
import type { Request } from "../request.ts";
import type { Block } from "../screen.ts";

export type Tip = "turn" | "solo" | "track" | "route" | "pad" | "factory" | "fulfil" | "bonus" | "settings";

/** A line of advice, the first time a person meets a step and there is room. The router notes that it was shown. */
export function tipBlock({ games }: Request, { rules }: GameView, tip: Tip, dropOrder = 5): Block | false {
  if (games.people.personalSettings().tips.includes(tip)) return false;
  return { text: small(say("tip", { advice: { key: `tip.${tip}`, facts: ruleFacts(rules) } })), tip, dropOrder };
}
