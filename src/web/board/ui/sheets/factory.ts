import { isLinked } from "../../../../engine/network.ts";
import { worthOf } from "../../../../engine/score.ts";
import type { SeatView } from "../../../../engine/view.ts";
import { effectsOf } from "../../../../planning/effects.ts";
import { rankedSites } from "../../../../planning/rankings.ts";
import { iconOf } from "../../../../text/icons.ts";
import { say } from "../../../../text/phrase.ts";
import type { FactoryDraft } from "../../state/draft.ts";
import type { Preview } from "../../state/preview.ts";
import { gripping, NO_TRACK, startsOf } from "../../state/track.ts";
import { hexLabel, wordEffects } from "./city.ts";
import type { Content } from "./content.ts";

export function factoryContent(view: SeatView, draft: FactoryDraft, preview: Preview | undefined): Content {
  const { city, extra = 0 } = draft;
  if (!city) {
    const sites = rankedSites(view);
    return {
      title: say("board.factory.title"),
      hint: say(sites.length > 0 ? "board.factory.where" : "board.factory.nowhere"),
      choices: sites.map((site) => ({ label: hexLabel(view, site), draft: { kind: "factory", city: site } })),
    };
  }
  const title = say("board.factory.in", { city: hexLabel(view, city) });
  if (!preview?.ok || preview.event.did !== "factory") return { title };
  const { good, goods } = preview.event;
  const sizes = [-1, 0, 1].map((more) => ({
    label: say("board.factory.goods", { goods: view.rules.goodsPerFactory + more }),
    draft: { ...draft, extra: more },
    chosen: more === extra,
  }));
  const mayStart = startsOf(view, NO_TRACK).includes(city);
  return {
    title,
    gist: say("price", { money: 0 }),
    facts: [
      say("board.factory.terms", { goods, good: iconOf(good), points: worthOf(view, good) }),
      ...wordEffects(effectsOf(view, preview.view)),
      !isLinked(view, city, view.seat) && say("board.factory.off-network"),
    ],
    choices: view.turn.bonus
      ? sizes
      : [mayStart && { label: say("board.track.here"), draft: gripping(NO_TRACK, { city }) }],
  };
}
