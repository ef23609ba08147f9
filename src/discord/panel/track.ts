import { companyOf, factoryAt } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { hexOfPlacement, type Placement } from "../../engine/move.ts";
import { isLinked } from "../../engine/network.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { isLastAction } from "../../planning/endings.ts";
import { destinations } from "../../planning/rankings.ts";
import {
  actionsFor,
  nextPlacements,
  type Preference,
  ROUTE_COSTS,
  type Route,
  routePlanner,
} from "../../planning/routes.ts";
import { iconOf } from "../../text/icons.ts";
import { colourName, hexName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import type { Request } from "../request.ts";
import { type Button, type Entry, type Menu, pagedMenu, type Screen, withShortcuts } from "../screen.ts";
import { ACTION_EMOJI, backButton } from "./buttons.ts";
import { writeDraft } from "./drafts.ts";
import { boardPicture } from "./pictures.ts";
import { withTip } from "./tips.ts";
import { afterPlacing, mayTake, moneyOf } from "./turn.ts";

/** A route to preview: where to, and what this action has placed already. */
export interface RouteRequest {
  readonly to: Hex;
  readonly preference: Preference;
  readonly from?: Hex;
  readonly draft: readonly Placement[];
}

export function wordCity(view: SeatView, city: Hex): Phrase {
  const factory = factoryAt(view, city);
  return dotted([colourName(must(view.tiles[city])), factory && say("city.stock", { goods: factory.goods })]);
}

export function wordRoute(route: Route): Phrase {
  return say("route.cost", { tiles: route.steps.length, money: route.price, actions: actionsFor(route) });
}

export function tracksScreen(request: Request, player: PlayerView, page: number): Screen {
  const { view } = player;
  const menu = destinationMenu(player, [], page);
  const openEnd = companyOf(view, view.seat).unfinished.at(-1);
  return withTip(request, "track", {
    text: lines([
      bold(say(menu.entries.length > 0 ? "track.where" : "track.nowhere")),
      openEnd && say("track.open-end", { hex: openEnd.hex, next: openEnd.to }),
      say("hand.money", { money: moneyOf(player) }),
    ]),
    pictures: [boardPicture(player)],
    rows: [...withShortcuts(menu), [continueButton(player), padButton(player, []), backButton(player)]],
  });
}

export function destinationMenu(
  player: PlayerView,
  draft: readonly Placement[],
  page: number,
  turnTo?: (page: number) => Control,
): Menu {
  const view = afterPlacing(player, draft);
  const entries = destinations(view).map(
    (route): Entry => ({
      label: hexName(view.map, route.to),
      emoji: iconOf(must(view.tiles[route.to])),
      details: dotted([
        wordCity(view, route.to),
        wordRoute(route),
        isUnbegun(view) && say("route.from", { city: hexName(view.map, startOf(route)) }),
      ]),
      gist: say("route.gist", { tiles: route.steps.length, money: route.price }),
      action: routeControl(player, { to: route.to, preference: "cheapest", draft }),
    }),
  );
  const placeholder = say(draft.length > 0 ? "track.second" : "track.choose");
  return pagedMenu(placeholder, entries, page, turnTo ?? ((to) => control("tracks", player.game, to)));
}

export function padButton({ game }: PlayerView, draft: readonly Placement[]): Button {
  return { label: say("button.pad"), emoji: "🧭", action: control("pad", game, writeDraft(draft)) };
}

/** One tap lays the next tiles towards the remembered city. If that would end the turn, it shows them first. */
export function continueButton(player: PlayerView): Button | undefined {
  const { game, view } = player;
  const heading = player.heading;
  if (!heading || !mayTake(player, "track") || isLinked(view, heading.to, view.seat)) return undefined;
  const route = routePlanner(view, view.seat, ROUTE_COSTS[heading.preference])(heading.to);
  const steps = route ? nextPlacements(view, view.seat, route) : [];
  if (steps.length === 0) return undefined;
  const price = moneyOf(player) - companyOf(afterPlacing(player, steps), view.seat).money;
  return {
    label: dotted([say("button.continue", { city: hexName(view.map, heading.to) }), say("price", { money: price })]),
    emoji: ACTION_EMOJI.track,
    style: "primary",
    action: isLastAction(view)
      ? routeControl(player, { ...heading, draft: [] })
      : control("lay", game, writeDraft(steps), heading.to, heading.preference),
  };
}

export function routeControl({ game }: PlayerView, { to, preference, from, draft }: RouteRequest, page = 0): Control {
  return control("route", game, to, preference, from, writeDraft(draft), page);
}

export function isUnbegun(view: SeatView): boolean {
  return companyOf(view, view.seat).unfinished.length === 0 && !view.links.some(({ seat }) => seat === view.seat);
}

export function startOf({ steps }: Route): Hex {
  const first = must(steps[0]);
  return "lay" in first ? first.from : hexOfPlacement(first);
}
