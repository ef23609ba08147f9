import { say, small } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import type { Block } from "../screen.ts";

export type Tip = "turn" | "solo" | "track" | "route" | "pad" | "factory" | "fulfil" | "bonus" | "settings";

/** A line of advice, the first time a person meets a step and there is room. The router notes that it was shown. */
export function tipBlock({ games }: Request, tip: Tip, dropOrder = 5): Block | false {
  const text = small(say("tip", { advice: say(`tip.${tip}`) }));
  return !games.people.personalSettings().tips.includes(tip) && { text, tip, dropOrder };
}
