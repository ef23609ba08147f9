import { checkFactorySite } from "../../engine/actions/factory.ts";
import { must } from "../../engine/lists.ts";
import { isLinked } from "../../engine/network.ts";
import { worthOf } from "../../engine/score.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { effectsOf, withFactory } from "../../planning/effects.ts";
import { isLastAction } from "../../planning/endings.ts";
import { rankedSites, wanting } from "../../planning/rankings.ts";
import { Denial } from "../../text/denial.ts";
import { castOf } from "../../text/games.ts";
import { iconOf } from "../../text/icons.ts";
import { colourName, hexName } from "../../text/names.ts";
import type { Phrase } from "../../text/phrase.ts";
import { bold, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { wordRefusal } from "../../text/refusals.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Block, Button, Screen } from "../screen.ts";
import { pagedMenu } from "../screen.ts";
import { backButton, confirmButton, endingOf, wayOut } from "./buttons.ts";
import { factoriesLine } from "./overviews.ts";
import { cropOf, networkPicture } from "./pictures.ts";
import { wordEffects } from "./status.ts";
import { tipBlock } from "./tips.ts";
import { bonusOf, mayTake, moveControl, planningNote } from "./turn.ts";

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
  const entries = sites.map((city) => ({
    label: hexName(view.map, city),
    emoji: iconOf(must(view.tiles[city])),
    details: wordSite(view, city),
    action: siteControl(player, city),
  }));
  return {
    text: lines([
      bold(say(sites.length === 0 ? "factory.nowhere" : bonus ? "panel.bonus-factory" : "factory.where")),
      small(dotted([say("factory.terms", { goods: view.rules.goodsPerFactory }), factoriesLine(view)])),
      planningNote(player),
    ]),
    pictures: [networkPicture(player, best)],
    blocks: [
      ...best.map((city, n) => ({ ...siteBlock(player, city), spare: n > 0 ? n : undefined })),
      tipBlock(request, bonus ? "bonus" : "factory", 2.5),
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
  const atOnce = player.onTurn && mayTake(player, "factory") && !view.turn.bonus && !isLastAction(view);
  return control(atOnce ? "build" : "site", game, city);
}

/** With `extra`, a bonus factory's number of goods has been chosen already. */
export function siteScreen(player: PlayerView, city: Hex, extra?: number): Screen {
  const { game, view } = player;
  const refusal = checkFactorySite(view, view.seat, city);
  if (refusal) throw new Denial(wordRefusal(refusal, castOf(game)));
  const goods = view.rules.goodsPerFactory;
  const after = withFactory(view, city);
  const effects = wordEffects(effectsOf(view, after), 3);
  const bonus = bonusOf(player) === "factory";
  const ending = endingOf(player);
  const sized = (more: number): Button => ({
    label: say("button.goods", { goods: goods + more }),
    style: extra === undefined || extra === more ? "success" : undefined,
    action: moveControl(player, "build", city, more),
  });
  return {
    text: lines([
      spaced([iconOf(must(view.tiles[city])), bold(say("factory.in", { city: hexName(view.map, city) }))]),
      wordSite(view, city),
      effects && small(effects),
      bonus && spaced([say("factory.extra"), ending !== "" && bold(say(`factory.then${ending}`))]),
      planningNote(player),
    ]),
    pictures: [cropOf(after, [city], { changed: [city] })],
    rows: [
      [
        ...(bonus
          ? [-1, 0, 1].map(sized)
          : [confirmButton(player, moveControl(player, "build", city), mayTake(player, "factory"))]),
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
