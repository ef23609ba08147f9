import type { Choice } from "../../ai/levels.ts";
import { factoryAt } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { goodsPerFactory } from "../../engine/numbers.ts";
import type { PlayerView } from "../../games/index.ts";
import { colourName, contractName, hexName } from "../../text/names.ts";
import type { Phrase } from "../../text/phrase.ts";
import { say } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { withNote } from "../screen.ts";
import { drawScreen, moneyScreen } from "./asks.ts";
import { siteScreen } from "./factory.ts";
import { dealFor, dealScreen } from "./fulfil.ts";
import { homeScreen } from "./home.ts";
import { draftScreen } from "./route.ts";

/** The whole move, drawn and ready to confirm, under the reason for it. */
export async function hintScreen(request: Request, player: PlayerView): Promise<Screen> {
  const { advice, preview } = explain(request, player, await request.games.hint(player.game));
  return withNote(preview, say("hint", { advice }));
}

function explain(
  request: Request,
  player: PlayerView,
  { order, heading }: Choice,
): { advice: Phrase; preview: Screen } {
  const { view } = player;
  switch (order.do) {
    case "track": {
      const to = must(heading);
      const colour = must(view.tiles[to]);
      const stock = factoryAt(view, to)?.goods;
      const why = colour === "purple" ? "purple" : stock === undefined ? "site" : stock > 0 ? "goods" : "onward";
      const advice = {
        key: `hint.track-${why}`,
        facts: { city: hexName(view.map, to), good: colourName(colour) },
      } as const;
      return { advice, preview: draftScreen(player, order.steps, { to, preference: "cheapest" }) };
    }
    case "factory": {
      const { city, extra = 0 } = order;
      const goods = goodsPerFactory(view.companies.length) + extra;
      return {
        advice: say("hint.factory", { city: hexName(view.map, city), goods }),
        preview: siteScreen(player, city, extra),
      };
    }
    case "fulfil": {
      const contract = must(view.hand.find(({ id }) => id === order.contract));
      const advice = say("hint.fulfil", { contract: contractName(contract) });
      return { advice, preview: dealScreen(request, player, dealFor(view, contract, order.goods), 0) };
    }
    case "draw":
      return { advice: say("hint.draw"), preview: drawScreen(player) };
    case "money":
      return { advice: say("hint.money"), preview: moneyScreen(player) };
    default:
      return { advice: say("hint.skip"), preview: homeScreen(request, player, false) };
  }
}
