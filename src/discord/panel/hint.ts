import { must } from "../../engine/lists.ts";
import type { Advice, PlayerView } from "../../games/index.ts";
import { draftOf } from "../../planning/drafts/draft.ts";
import { wordHint } from "../../text/advice.ts";
import { castOf } from "../../text/games.ts";
import { bold, lines, say, small, type Text } from "../../text/phrase.ts";
import { orderPhrase } from "../../text/reasons.ts";
import type { Request } from "../request.ts";
import type { Block, Screen } from "../screen.ts";
import { blocksOf } from "../screen.ts";
import { backButton, skipButton } from "./buttons.ts";
import { dealControl, dealIn } from "./drafts/controls.ts";
import { siteScreen } from "./drafts/factory.ts";
import { dealScreen } from "./drafts/fulfil.ts";
import { drawScreen, moneyScreen } from "./drafts/simple.ts";
import { draftScreen } from "./drafts/track.ts";
import { homeScreen, trialBlock } from "./home.ts";

/** The whole move, drawn and ready to confirm, under the reasons for it. */
export async function hintScreen(request: Request, player: PlayerView): Promise<Screen> {
  const hint = await request.games.play.hint(player.game);
  const [advice, ...more] = wordHint(player.view, castOf(player.game), hint);
  const preview = previewScreen(request, player, hint);
  // The last reasons tell the least, and give way first.
  const details = more.map((text, n): Block => ({ text: small(text), dropOrder: n > 0 ? n : undefined }));
  return {
    ...preview,
    text: say("hint", { advice: bold(must(advice)) }),
    blocks: [...details, { text: preview.text }, ...blocksOf(preview).filter(({ tip }) => !tip)],
  };
}

/** In Try it, the better turn's next move, ready to confirm. Without one it is the panel's first screen. */
export function suggestionScreen(request: Request, player: PlayerView, news: Text | false = false): Screen {
  const { view, suggestion } = player;
  if (!suggestion) return homeScreen(request, player, news);
  const preview = previewScreen(request, player, suggestion);
  const advice = bold(say("review.better", { move: orderPhrase(view, suggestion.order, suggestion.heading) }));
  return {
    ...preview,
    text: lines([news, advice]),
    blocks: [
      { text: preview.text },
      ...blocksOf(preview).filter(({ tip }) => !tip),
      trialBlock({ ...player, suggestion: null }),
    ],
  };
}

function previewScreen(request: Request, player: PlayerView, { order, heading }: Advice): Screen {
  const draft = must(draftOf(player.view, order, { to: heading }), "draft of a hint");
  switch (draft.kind) {
    case "track":
      return draftScreen(player, draft);
    case "factory":
      return siteScreen(player, draft);
    case "fulfil":
      // A control can hold only the routes that are listed, and the screen must show what its Confirm does.
      return dealScreen(request, player, dealIn(player, dealControl(player, draft).args));
    case "draw":
      return drawScreen(player);
    case "money":
      return moneyScreen(player);
    default:
      return { text: "", rows: [[skipButton(player), backButton(player)]] };
  }
}
