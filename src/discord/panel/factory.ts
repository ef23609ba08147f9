import { checkFactorySite } from "../../engine/actions/factory.ts";
import { must } from "../../engine/lists.ts";
import { isLinked } from "../../engine/network.ts";
import { goodsPerFactory } from "../../engine/numbers.ts";
import { worthOf } from "../../engine/score.ts";
import { type SeatView, withoutHand } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { isLastAction } from "../../planning/endings.ts";
import { rankedSites, wanting } from "../../planning/rankings.ts";
import { Denial } from "../../text/denial.ts";
import { castOf } from "../../text/games.ts";
import { iconOf } from "../../text/icons.ts";
import { colourName, hexName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say } from "../../text/phrase.ts";
import { wordRefusal } from "../../text/refusals.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import { type Button, type Menu, pagedMenu, type Screen, withShortcuts } from "../screen.ts";
import { backButton, confirmButton } from "./buttons.ts";
import { boardPicture } from "./pictures.ts";
import { withTip } from "./tips.ts";
import { mayTake, planningNote } from "./turn.ts";

export function wordSite(view: SeatView, city: Hex): Phrase {
  const colour = must(view.tiles[city]);
  return dotted([
    colourName(colour),
    say("site.worth", { points: worthOf(view, colour) }),
    say("site.wanted", { contracts: wanting(view, city) }),
    !isLinked(view, city, view.seat) && say("site.off-network"),
  ]);
}

export function sitesScreen(request: Request, player: PlayerView, page: number): Screen {
  const menu = siteMenu(player, page);
  return withTip(request, "factory", {
    text: lines([
      bold(say("factory.where")),
      say("factory.terms", { goods: goodsPerFactory(player.view.companies.length) }),
      planningNote(player),
    ]),
    pictures: [boardPicture(player)],
    rows: [...withShortcuts(menu), [backButton(player)]],
  });
}

/** Picking a city builds at once where that can be undone, and shows a preview first where it cannot. */
export function siteMenu(player: PlayerView, page: number): Menu {
  const { game, view } = player;
  const atOnce = mayTake(player, "factory") && !view.turn.bonus && !isLastAction(view);
  const entries = rankedSites(view).map((city) => ({
    label: hexName(view.map, city),
    emoji: iconOf(must(view.tiles[city])),
    details: wordSite(view, city),
    gist: isLinked(view, city, view.seat)
      ? say("site.gist", { points: worthOf(view, must(view.tiles[city])), contracts: wanting(view, city) })
      : undefined,
    action: control(atOnce ? "build" : "site", game, city),
  }));
  return pagedMenu(say("factory.choose"), entries, page, (to) => control("sites", game, to));
}

export function siteScreen(player: PlayerView, city: Hex): Screen {
  const { game, view, onTurn } = player;
  const cast = castOf(player.game);
  const refusal = checkFactorySite(view, view.seat, city);
  if (refusal) throw new Denial(wordRefusal(refusal, cast));
  const goods = goodsPerFactory(view.companies.length);
  const factories = [...view.factories, { seat: view.seat, city, good: must(view.tiles[city]), goods }];
  const bonus = onTurn && view.turn.bonus === "factory";
  const sized = (extra: number): Button => ({
    label: say(isLastAction(view) ? "button.goods-end" : "button.goods", { goods: goods + extra }),
    style: "success",
    action: control("build", game, city, extra),
  });
  return {
    text: lines([
      bold(say("factory.in", { city: hexName(view.map, city) })),
      wordSite(view, city),
      bonus && say("factory.extra"),
      planningNote(player),
    ]),
    pictures: [
      { kind: "close-up", view: { ...withoutHand(view), factories }, marks: { changed: [city] }, focus: [city] },
    ],
    rows: [
      [
        ...(bonus
          ? [-1, 0, 1].map(sized)
          : [confirmButton(player, control("build", game, city), mayTake(player, "factory"))]),
        backButton(player, control(bonus ? "panel" : "sites", game)),
      ],
    ],
  };
}
