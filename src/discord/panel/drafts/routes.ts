import { companyOf, factoryAt } from "../../../engine/game.ts";
import { must } from "../../../engine/lists.ts";
import type { SeatView } from "../../../engine/view.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import type { PlayerView } from "../../../games/index.ts";
import { isHarmless, previewTrack } from "../../../planning/drafts/preview.ts";
import { bestOffers, continued, isUnbegun, type RouteOffer, routeOffers } from "../../../planning/drafts/routes.ts";
import { type Extent, gripping, laidOut, NO_TRACK, type TrackDraft } from "../../../planning/drafts/track.ts";
import { effectsOf, purpleShareFor } from "../../../planning/effects.ts";
import { wanting } from "../../../planning/rankings.ts";
import { iconOf } from "../../../text/icons.ts";
import { colourName, hexName, linkName } from "../../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced, type Text } from "../../../text/phrase.ts";
import { type Control, control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import { type Block, type Button, type Entry, type Menu, pagedMenu, type Screen } from "../../screen.ts";
import { wayOut } from "../buttons.ts";
import { trainsLine } from "../overviews.ts";
import { networkPicture } from "../pictures.ts";
import { wordEffects } from "../status.ts";
import { tipBlock } from "../tips.ts";
import { bonusOf, mayTake, moneyOf } from "../turn.ts";
import { layControl, padControl, routeControl } from "./controls.ts";

const ROUTES_WITH_BUTTONS = 5;

export function wordCost({ tiles, price, actions }: Extent): Phrase {
  return say("route.cost", { tiles, money: price, actions });
}

/** A route as a list gives it, where nothing else warns of its lifts. */
export function wordExtent(extent: Extent): Phrase {
  return dotted([wordCost(extent), wordLifts(extent.lifts)]);
}

export function wordLifts(tiles: number): Phrase | false {
  return tiles > 0 && say("route.lifts", { tiles });
}

/** A first link may start anywhere, so it is named by both its ends. */
export function routeName(view: SeatView, { start, to }: RouteOffer): Text {
  return isUnbegun(view) ? linkName(view.map, { from: start, to }) : hexName(view.map, to);
}

export function citiesNaming(view: SeatView, { start, to }: RouteOffer): Hex[] {
  return isUnbegun(view) ? [start, to] : [to];
}

export function wordCity(view: SeatView, city: Hex): Phrase {
  const colour = must(view.tiles[city]);
  const factory = factoryAt(view, city);
  if (colour === "purple") return say("city.share", { points: purpleShareFor(view, view.seat, city) });
  return dotted([colourName(colour), factory && say("city.stock", { goods: factory.goods })]);
}

/** Where track could go. `from` fixes the city that a new link starts from. */
export function tracksScreen(request: Request, player: PlayerView, page = 0, from?: Hex): Screen {
  const { game, view } = player;
  const begun = from ? gripping(NO_TRACK, { city: from }) : NO_TRACK;
  const offers = routeOffers(view, begun);
  const best = bestOffers(offers, ROUTES_WITH_BUTTONS);
  const openEnd = companyOf(view, view.seat).unfinished.at(-1);
  const bonus = bonusOf(player);
  const question = from
    ? say("track.where-from", { city: hexName(view.map, from) })
    : say(bonus ? "panel.bonus-track" : "track.where");
  return {
    text: lines([
      bold(offers.length > 0 ? question : say("track.nowhere")),
      small(
        dotted([
          say("money", { money: moneyOf(player) }),
          trainsLine(view),
          openEnd && say("track.open-end", { hex: openEnd.hex, next: openEnd.to }),
        ]),
      ),
    ]),
    pictures: [
      networkPicture(
        player,
        best.flatMap((offer) => citiesNaming(view, offer)),
      ),
    ],
    blocks: [
      ...best.map((offer, n) => ({ ...routeBlock(player, offer), dropOrder: n })),
      tipBlock(request, game, bonus ? "bonus" : "track", 2.5),
    ],
    rows: [
      destinationMenu(player, begun, offers, page, (to) => control("tracks", game, to, from)),
      [continueButton(player), padButton(player, NO_TRACK), ...wayOut(player)],
    ],
  };
}

/** A destination as a line of its own, with what getting there would do. */
export function routeBlock(player: PlayerView, offer: RouteOffer): Block {
  const { draft, to, extent } = offer;
  const { after } = draft.route;
  const view = laidOut(player.view, after);
  const site = view.tiles[to] !== "purple" && !factoryAt(view, to);
  const gain =
    wordEffects(effectsOf(view, laidOut(player.view, draft)), 1) ||
    (site ? say("route.site", { contracts: wanting(view, to) }) : wordCity(view, to));
  const name = spaced([iconOf(must(view.tiles[to])), bold(routeName(view, offer))]);
  const length = say("route.gist", { tiles: extent.tiles, money: extent.price });
  const adds = after.steps.length > 0;
  return {
    text: lines([dotted([name, length, wordLifts(extent.lifts)]), small(gain)]),
    button: {
      label: say(adds ? "button.add" : "button.go"),
      style: adds ? undefined : "primary",
      action: routeControl(player, draft.route),
    },
  };
}

export function destinationMenu(
  player: PlayerView,
  after: TrackDraft,
  offers: readonly RouteOffer[],
  page: number,
  turnTo: (page: number) => Control,
): Menu {
  const view = laidOut(player.view, after);
  const entries = offers.map(
    ({ draft, start, to, extent }): Entry => ({
      label: hexName(view.map, to),
      emoji: iconOf(must(view.tiles[to])),
      details: dotted([
        wordCity(view, to),
        wordExtent(extent),
        isUnbegun(view) && say("route.from", { city: hexName(view.map, start) }),
      ]),
      action: routeControl(player, draft.route),
    }),
  );
  return pagedMenu(say(after.steps.length > 0 ? "track.second" : "track.choose"), entries, page, turnTo);
}

export function padButton(player: PlayerView, draft: TrackDraft): Button {
  return { label: say("button.pad"), action: padControl(player, draft) };
}

/** One tap lays the next tiles towards the remembered city. If that lifts, wastes or ends anything, it shows them first. */
export function continueButton(player: PlayerView): Button | undefined {
  const { view, heading, onTurn } = player;
  const draft = heading && mayTake(player, "track") ? continued(view, heading) : undefined;
  const preview = draft && previewTrack(view, draft);
  if (!draft || !preview?.decision) return undefined;
  return {
    label: dotted([
      say("button.continue", { city: hexName(view.map, draft.route.to) }),
      preview.price > 0 && say("money", { money: preview.price }),
    ]),
    emoji: "🛤️",
    style: "success",
    action: onTurn && isHarmless(preview) ? layControl(player, preview.decision) : routeControl(player, draft.route),
  };
}
