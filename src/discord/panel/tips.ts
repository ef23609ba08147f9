import { lines, say, small } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";

export type Tip = "turn" | "track" | "route" | "pad" | "factory" | "fulfil" | "bonus" | "settings";

/** Adds a line of advice, the first time a person meets a step. The router notes that it was shown. */
export function withTip({ games }: Request, tip: Tip | false, screen: Screen): Screen {
  if (!tip || games.personalSettings().tips.includes(tip)) return screen;
  return { ...screen, tip, text: lines([screen.text, small(say("tip", { advice: say(`tip.${tip}`) }))]) };
}
