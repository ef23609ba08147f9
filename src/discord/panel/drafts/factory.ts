import { must } from "../../../engine/lists.ts";
import { isLinked } from "../../../engine/network.ts";
import { worthOf } from "../../../engine/score.ts";
import type { SeatView } from "../../../engine/view.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import type { PlayerView } from "../../../games/index.ts";
import type { FactoryDraft } from "../../../planning/drafts/draft.ts";
import { previewFactory } from "../../../planning/drafts/preview.ts";
import { effectsOf, factoriesLeft, withFactory } from "../../../planning/effects.ts";
import { endingsOf } from "../../../planning/endings.ts";
import { rankedSites, wanting } from "../../../planning/rankings.ts";
import { iconOf } from "../../../text/icons.ts";
import { colourName, hexName } from "../../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced } from "../../../text/phrase.ts";
import { type Control, control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import { type Block, type Button, pagedMenu, type Screen } from "../../screen.ts";
import { backButton, confirmButton, endingOf, wayOut } from "../buttons.ts";
import { factoriesLine } from "../overviews.ts";
import { cropOf, networkPicture } from "../pictures.ts";
import { wordEffects } from "../status.ts";
import { tipBlock } from "../tips.ts";
import { bonusOf, confirmNote, mayTake, planningNote } from "../turn.ts";
import { buildControl, denialOf } from "./controls.ts";

const SITES_WITH_BUTTONS = 4;

export function wordSite(view: SeatView, city: Hex): Phrase {
  const colour = must(view.tiles[city]);
  return dotted([
    colourName(colour),
    say("site.worth", { points: worthOf(view, colour) }),
    say("site.wanted", { contracts: wanting(view, city) }),
    !isLinked(view, city, view.seat) && say("site.off-network"),
  ]);
}

export function sitesScreen(request: Request, player: PlayerView, page = 0): Screen {
  const { game, view } = player;
  const sites = rankedSites(view);
  const best = sites.slice(0, SITES_WITH_BUTTONS);
  const bonus = bonusOf(player);
  const obstacle = factoriesLeft(view, view.seat) === 0 ? "refusal.no-factories" : "factory.nowhere";
  const entries = sites.map((city) => ({
    label: hexName(view.map, city),
    emoji: iconOf(must(view.tiles[city])),
    details: wordSite(view, city),
    action: siteControl(player, city),
  }));
  return {
    text: lines([
      bold(say(sites.length === 0 ? obstacle : bonus ? "panel.bonus-factory" : "factory.where")),
      small(dotted([say("factory.terms", { goods: view.rules.goodsPerFactory }), factoriesLine(view)])),
      planningNote(player),
    ]),
    pictures: [networkPicture(player, best)],
    blocks: [
      ...best.map((city, n) => ({ ...siteBlock(player, city), dropOrder: n > 0 ? n : undefined })),
      tipBlock(request, game, bonus ? "bonus" : "factory", 2.5),
    ],
    rows: [
      sites.length > 1 && pagedMenu(say("factory.choose"), entries, page, (to) => control("sites", game, to)),
      wayOut(player),
    ],
  };
}

/** Picking a city builds at once where that can be undone, and shows a preview first where it cannot. */
export function siteControl(player: PlayerView, city: Hex): Control {
  const { game, view } = player;
  const atOnce = player.onTurn && mayTake(player, "factory") && !view.turn.bonus && !endingsOf(view).final;
  return control(atOnce ? "build" : "site", game, city);
}

export function siteScreen(player: PlayerView, draft: FactoryDraft): Screen {
  const { game, view } = player;
  const preview = previewFactory(view, draft);
  if (!preview.site) throw denialOf(player, must(preview.refusal));
  const { city, good, sizes } = preview.site;
  const effects = wordEffects(preview.site.effects, 3);
  const bonus = sizes.length > 0;
  const ending = endingOf(player, preview.endings);
  const sized = sizes.map(
    (size): Button => ({
      label: say("button.goods", { goods: size.goods }),
      style: draft.extra === undefined || draft.extra === size.draft.extra ? "success" : undefined,
      action: buildControl(player, size.draft),
    }),
  );
  return {
    text: lines([
      spaced([iconOf(good), bold(say("factory.in", { city: hexName(view.map, city) }))]),
      wordSite(view, city),
      effects && small(effects),
      bonus && spaced([say("factory.extra"), ending !== "" && bold(say(`factory.then${ending}`))]),
      confirmNote(player, preview),
    ]),
    pictures: [cropOf(preview.after, [city], { changed: [city] })],
    rows: [
      [
        ...(bonus ? sized : [confirmButton(player, buildControl(player, draft), preview)]),
        backButton(player, control(bonus ? "panel" : "sites", game)),
      ],
    ],
  };
}

function siteBlock(player: PlayerView, city: Hex): Block {
  const { view } = player;
  const colour = must(view.tiles[city]);
  const gain =
    wordEffects(effectsOf(view, withFactory(view, city)), 1) || say("site.wanted", { contracts: wanting(view, city) });
  return {
    text: lines([
      dotted([
        spaced([iconOf(colour), bold(hexName(view.map, city))]),
        say("points", { points: worthOf(view, colour) }),
      ]),
      small(dotted([gain, !isLinked(view, city, view.seat) && say("site.off-network")])),
    ]),
    button: {
      label: say(player.onTurn ? "button.build" : "button.view"),
      style: "primary",
      action: siteControl(player, city),
    },
  };
}
