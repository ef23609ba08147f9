import type { Choice } from "../../ai/levels.ts";
import { billFor } from "../../engine/actions/fulfil.ts";
import { factoryAt } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import type { PlayerView } from "../../games/index.ts";
import { colourName, contractName, hexName, rewardOf } from "../../text/names.ts";
import { type Phrase, say } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { backButton } from "./buttons.ts";
import { writeDraft } from "./drafts.ts";
import { wordSite } from "./factory.ts";

export async function hintScreen({ games }: Request, player: PlayerView): Promise<Screen> {
  const choice = await games.hint(player.game);
  const { advice, preview } = explain(player, choice);
  return {
    text: say("hint", { advice }),
    rows: [[{ label: say("button.show-me"), style: "primary", action: preview }, backButton(player)]],
  };
}

function explain({ game, view }: PlayerView, { order, heading }: Choice): { advice: Phrase; preview: Control } {
  switch (order.do) {
    case "track": {
      const city = must(heading);
      const colour = must(view.tiles[city]);
      const stock = factoryAt(view, city)?.goods;
      const why = colour === "purple" ? "purple" : stock === undefined ? "site" : stock > 0 ? "goods" : "onward";
      const advice = {
        key: `hint.track-${why}`,
        facts: { city: hexName(view.map, city), good: colourName(colour) },
      } as const;
      return { advice, preview: control("pad", game, writeDraft(order.steps)) };
    }
    case "factory": {
      const advice = say("hint.factory", { city: hexName(view.map, order.city), why: wordSite(view, order.city) });
      return { advice, preview: control("site", game, order.city) };
    }
    case "fulfil": {
      const contract = must(view.hand.find(({ id }) => id === order.contract));
      const money = billFor(view, view.seat, order.goods).total;
      const advice = say("hint.fulfil", { contract: contractName(contract), reward: rewardOf(contract), money });
      return { advice, preview: control("deal", game, contract.id) };
    }
    case "draw":
    case "money":
      return { advice: say(`hint.${order.do}`), preview: control("ask", game, order.do) };
    default:
      return { advice: say("hint.skip"), preview: control("panel", game) };
  }
}
