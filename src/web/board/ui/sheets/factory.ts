import type { SeatView } from "../../../../engine/view.ts";
import type { FactoryPreview } from "../../../../planning/drafts/preview.ts";
import { gripping, NO_TRACK, startsOf } from "../../../../planning/drafts/track.ts";
import { rankedSites } from "../../../../planning/rankings.ts";
import { iconOf } from "../../../../text/icons.ts";
import { say } from "../../../../text/phrase.ts";
import { hexLabel, wordEffects } from "./city.ts";
import type { Content } from "./content.ts";

export function factoryContent(view: SeatView, { draft: { city }, site }: FactoryPreview): Content {
  if (!city) {
    const sites = rankedSites(view);
    return {
      title: say("board.factory.title"),
      hint: say(sites.length > 0 ? "board.factory.where" : "board.factory.nowhere"),
      choices: sites.map((hex) => ({ label: hexLabel(view, hex), draft: { kind: "factory", city: hex } })),
    };
  }
  const title = say("board.factory.in", { city: hexLabel(view, city) });
  if (!site) return { title };
  const { good, goods, points } = site;
  const sizes = site.sizes.map((size) => ({
    label: say("board.factory.goods", { goods: size.goods }),
    draft: size.draft,
    chosen: size.goods === goods,
  }));
  const mayStart = startsOf(view, NO_TRACK).includes(city);
  return {
    title,
    gist: say("price", { money: 0 }),
    facts: [
      say("board.factory.terms", { goods, good: iconOf(good), points }),
      ...wordEffects(site.effects),
      !site.onNetwork && say("board.factory.off-network"),
    ],
    choices:
      sizes.length > 0 ? sizes : [mayStart && { label: say("board.track.here"), draft: gripping(NO_TRACK, { city }) }],
  };
}
