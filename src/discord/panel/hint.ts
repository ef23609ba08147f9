import { must } from "../../engine/lists.ts";
import { isLinked } from "../../engine/network.ts";
import type { Hint, PlayerView } from "../../games/index.ts";
import { wordHint } from "../../text/advice.ts";
import { castOf } from "../../text/games.ts";
import { bold, say, small } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import type { Block, Screen } from "../screen.ts";
import { blocksOf } from "../screen.ts";
import { drawScreen, moneyScreen } from "./asks.ts";
import { backButton, skipButton } from "./buttons.ts";
import { siteScreen } from "./factory.ts";
import { dealFor, dealScreen } from "./fulfil.ts";
import { draftScreen } from "./route.ts";
import { afterPlacing } from "./turn.ts";

/** The whole move, drawn and ready to confirm, under the reasons for it. */
export async function hintScreen(request: Request, player: PlayerView): Promise<Screen> {
  const hint = await request.games.play.hint(player.game);
  const [advice, ...more] = wordHint(player.view, castOf(player.game), hint);
  const preview = previewScreen(request, player, hint);
  // The last reasons tell the least, and give way first.
  const details = more.map((text, n): Block => ({ text: small(text), spare: n > 0 ? n : undefined }));
  return {
    ...preview,
    text: say("hint", { advice: bold(must(advice)) }),
    blocks: [...details, { text: preview.text }, ...blocksOf(preview).filter(({ tip }) => !tip)],
  };
}

function previewScreen(request: Request, player: PlayerView, { order, heading }: Hint): Screen {
  const { view } = player;
  switch (order.do) {
    case "track": {
      const goesOn = heading !== undefined && !isLinked(afterPlacing(player, order.steps), heading, view.seat);
      return draftScreen(player, order.steps, goesOn ? { to: heading, preference: "cheapest" } : undefined);
    }
    case "factory":
      return siteScreen(player, order.city, order.extra ?? 0);
    case "fulfil": {
      const contract = must(view.hand.find(({ id }) => id === order.contract));
      return dealScreen(request, player, dealFor(view, contract, order.goods), 0);
    }
    case "draw":
      return drawScreen(player);
    case "money":
      return moneyScreen(player);
    default:
      return { text: "", rows: [[skipButton(player), backButton(player)]] };
  }
}
