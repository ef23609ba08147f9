import type { Choice } from "../../ai/levels.ts";
import { normalChoice } from "../../ai/normal.ts";
import { WEIGHTS } from "../../ai/weights.ts";
import { billFor } from "../../engine/actions/fulfil.ts";
import { factoryAt } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { questionFor } from "../../games/opponents.ts";
import type { PlayerView } from "../../games/sitting.ts";
import { requireTurn } from "../../games/sitting.ts";
import { Denial } from "../../text/denial.ts";
import { colourName, contractName, hexName, rewardOf } from "../../text/names.ts";
import { type Phrase, say } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { writeDraft } from "./drafts.ts";
import { wordSite } from "./factory.ts";
import { backButton } from "./parts.ts";

export async function hintScreen({ world, think }: Request, player: PlayerView): Promise<Screen> {
  const { match, view } = requireTurn(player);
  if (match.rated) throw new Denial(say("hint.rated"));
  // `hard` searches for a win against rivals, which is not what a solo player is after.
  const strategy = isSolo(view) ? "normal" : "hard";
  const linked = view.links.some(({ seat }) => seat === view.seat);
  // Many first moves are about as good. A beginner is best served by the one that the help describes.
  const choice = linked
    ? await think(questionFor(world, match, strategy, view))
    : normalChoice(view, { ...WEIGHTS, track: 100 });
  const { advice, preview } = explain(player, choice);
  return {
    text: say("hint", { advice }),
    rows: [[{ label: say("button.show-me"), style: "primary", action: preview }, backButton(player)]],
  };
}

function explain({ match, view }: PlayerView, { order, heading }: Choice): { advice: Phrase; preview: Control } {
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
      return { advice, preview: control("pad", match, writeDraft(order.steps)) };
    }
    case "factory": {
      const advice = say("hint.factory", { city: hexName(view.map, order.city), why: wordSite(view, order.city) });
      return { advice, preview: control("site", match, order.city) };
    }
    case "fulfil": {
      const contract = must(view.hand.find(({ id }) => id === order.contract));
      const money = billFor(view, view.seat, order.goods).total;
      const advice = say("hint.fulfil", { contract: contractName(contract), reward: rewardOf(contract), money });
      return { advice, preview: control("deal", match, contract.id) };
    }
    case "draw":
    case "money":
      return { advice: say(`hint.${order.do}`), preview: control("ask", match, order.do) };
    default:
      return { advice: say("hint.skip"), preview: control("panel", match) };
  }
}
