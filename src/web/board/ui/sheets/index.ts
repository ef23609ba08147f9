import { isLinked } from "../../../../engine/network.ts";
import { cardsToDraw } from "../../../../planning/options.ts";
import { say } from "../../../../text/phrase.ts";
import { sceneOf } from "../../state/scene.ts";
import type { Store } from "../../state/store.ts";
import { hexFacts, hexLabel } from "./city.ts";
import type { Content } from "./content.ts";
import { factoryContent } from "./factory.ts";
import { fulfilContent } from "./fulfil.ts";
import { factoryInstead, trackContent } from "./track.ts";

/** What the sheet says about the store's draft. */
export function contentOf(store: Store): Content | undefined {
  const [view, cast, draft, preview] = [store.view.value, store.cast.value, store.draft.value, store.preview.value];
  if (draft?.kind === "city") {
    const { city } = draft;
    // The map may be showing an earlier turn.
    const { position } = sceneOf(store);
    return {
      title: hexLabel(position, city),
      facts: [hexFacts(position, cast, city)],
      hint: view !== null && !isLinked(view, city, view.seat) && say("board.city.no-route"),
      choices: view ? [factoryInstead(view, city)] : [],
    };
  }
  if (!view || !preview) return undefined;
  switch (preview.kind) {
    case "track":
      return trackContent(view, preview);
    case "factory":
      return factoryContent(view, preview);
    case "fulfil":
      return fulfilContent(view, cast, preview);
    case "draw":
      return {
        title: say("board.draw.title", { cards: cardsToDraw(view) }),
        facts: [store.mayAct.value ? say("board.draw.terms", { deck: view.deckSize }) : say("board.draw.unseen")],
      };
    case "money":
      return {
        title: say("board.money", { money: view.rules.moneyPerAction }),
        facts: [preview.decision && say("board.fulfil.leaves", { money: preview.left })],
      };
    default:
      return { title: say("board.skip.title", { bonus: say(`bonus.${view.turn.bonus ?? "track"}`) }) };
  }
}
