import { companyOf } from "../../../../engine/game.ts";
import { isLinked } from "../../../../engine/network.ts";
import { cardsToDraw } from "../../../../planning/options.ts";
import { say } from "../../../../text/phrase.ts";
import type { Draft } from "../../state/draft.ts";
import type { Store } from "../../state/store.ts";
import { hexFacts, hexLabel } from "./city.ts";
import type { Content } from "./content.ts";
import { factoryContent } from "./factory.ts";
import { fulfilContent } from "./fulfil.ts";
import { factoryInstead, trackContent } from "./track.ts";

export function contentOf(store: Store, draft: Draft): Content | undefined {
  const [view, cast, preview] = [store.view.value, store.cast.value, store.preview.value];
  if (draft.kind === "city") {
    const { city } = draft;
    const position = view ?? store.position.value;
    return {
      title: hexLabel(position, city),
      facts: [hexFacts(position, cast, city)],
      hint: view !== null && !isLinked(view, city, view.seat) && say("board.city.no-route"),
      choices: view ? [factoryInstead(view, city)] : [],
    };
  }
  if (!view) return undefined;
  switch (draft.kind) {
    case "track":
      return trackContent(view, draft, preview);
    case "factory":
      return factoryContent(view, draft, preview);
    case "fulfil":
      return fulfilContent(view, cast, draft, preview);
    case "draw":
      return {
        title: say("board.draw.title", { cards: cardsToDraw(view) }),
        facts: [store.mayAct.value ? say("board.draw.terms", { deck: view.deckSize }) : say("board.draw.unseen")],
      };
    case "money":
      return {
        title: say("board.money", { money: view.rules.moneyPerAction }),
        facts: [say("board.fulfil.leaves", { money: companyOf(view, view.seat).money + view.rules.moneyPerAction })],
      };
    case "skip":
      return { title: say("board.skip.title", { bonus: say(`bonus.${view.turn.bonus ?? "track"}`) }) };
  }
}
