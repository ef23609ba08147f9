import { boardOf } from "../../engine/board.ts";
import { companyOf, factoryAt } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { hexOfPlacement, type Placement } from "../../engine/move.ts";
import { isLinked } from "../../engine/network.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/sitting.ts";
import {
  actionsFor,
  nextPlacements,
  type Preference,
  ROUTE_COSTS,
  type Route,
  routePlanner,
} from "../../planning/routes.ts";
import { COLOUR_EMOJI, colourName, hexName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import type { Request } from "../request.ts";
import { type Button, type Entry, type Menu, pagedMenu, type Screen, withShortcuts } from "../screen.ts";
import { writeDraft } from "./drafts.ts";
import { wanting } from "./factory.ts";
import { afterPlacing, backButton, boardPicture, ICONS, isLastAction, mayTake, moneyOf, tip } from "./parts.ts";

/** A route to preview: where to, and what this action has placed already. */
export interface RouteRequest {
  readonly to: Hex;
  readonly preference: Preference;
  readonly from?: Hex;
  readonly draft: readonly Placement[];
}

/** The cheapest route to every city outside the network: nearest first, and of those the most useful. */
export function destinations(view: SeatView, from?: Hex): Route[] {
  const plan = routePlanner(view, view.seat, ROUTE_COSTS.cheapest, from);
  const use = (city: Hex): number =>
    view.tiles[city] === "purple" ? 3 : factoryAt(view, city)?.goods === 0 ? -3 : wanting(view, city);
  const effort = (route: Route): number => route.steps.length + route.price / 2 - Math.min(4, use(route.to)) / 4;
  return boardOf(view.map)
    .cities.flatMap(({ hex }) => (isLinked(view, hex, view.seat) ? [] : (plan(hex) ?? [])))
    .toSorted((a, b) => effort(a) - effort(b));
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
  return {
    text: lines([
      bold(say(menu.entries.length > 0 ? "track.where" : "track.nowhere")),
      openEnd && say("track.open-end", { hex: openEnd.hex, next: openEnd.to }),
      say("hand.money", { money: moneyOf(player) }),
      tip(request, "track"),
    ]),
    pictures: [boardPicture(request, player)],
    rows: [...withShortcuts(menu), [continueButton(player), padButton(player, []), backButton(player)]],
  };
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
      emoji: COLOUR_EMOJI[must(view.tiles[route.to])],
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
  return pagedMenu(placeholder, entries, page, turnTo ?? ((to) => control("tracks", player.match, to)));
}

export function padButton({ match }: PlayerView, draft: readonly Placement[]): Button {
  return { label: say("button.pad"), emoji: "🧭", action: control("pad", match, writeDraft(draft)) };
}

/** One tap lays the next tiles towards the remembered city. If that would end the turn, it shows them first. */
export function continueButton(player: PlayerView): Button | undefined {
  const { match, view } = player;
  const heading = player.player.headings[view.seat];
  if (!heading || !mayTake(player, "track") || isLinked(view, heading.to, view.seat)) return undefined;
  const route = routePlanner(view, view.seat, ROUTE_COSTS[heading.preference])(heading.to);
  const steps = route ? nextPlacements(view, view.seat, route) : [];
  if (steps.length === 0) return undefined;
  const price = moneyOf(player) - companyOf(afterPlacing(player, steps), view.seat).money;
  return {
    label: dotted([say("button.continue", { city: hexName(view.map, heading.to) }), say("price", { money: price })]),
    emoji: ICONS.track,
    style: "primary",
    action: isLastAction(view)
      ? routeControl(player, { ...heading, draft: [] })
      : control("lay", match, writeDraft(steps), heading.to, heading.preference),
  };
}

export function routeControl({ match }: PlayerView, { to, preference, from, draft }: RouteRequest, page = 0): Control {
  return control("route", match, to, preference, from, writeDraft(draft), page);
}

export function isUnbegun(view: SeatView): boolean {
  return companyOf(view, view.seat).unfinished.length === 0 && !view.links.some(({ seat }) => seat === view.seat);
}

export function startOf({ steps }: Route): Hex {
  const first = must(steps[0]);
  return "lay" in first ? first.from : hexOfPlacement(first);
}
