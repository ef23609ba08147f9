import { companyOf, factoryAt } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import type { Placement } from "../../engine/move.ts";
import { hexOfPlacement } from "../../engine/move.ts";
import { hasLink, isLinked } from "../../engine/network.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { purpleShareFor, routeEffects } from "../../planning/effects.ts";
import { isLastAction } from "../../planning/endings.ts";
import { destinations, wanting } from "../../planning/rankings.ts";
import type { Preference, Route } from "../../planning/routes.ts";
import { actionsFor, nextPlacements, ROUTE_COSTS, routePlanner } from "../../planning/routes.ts";
import { iconOf } from "../../text/icons.ts";
import { colourName, hexName, linkName } from "../../text/names.ts";
import type { Phrase, Text } from "../../text/phrase.ts";
import { bold, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Block, Button, Entry, Menu, Screen } from "../screen.ts";
import { pagedMenu } from "../screen.ts";
import { wayOut } from "./buttons.ts";
import { writeDraft } from "./drafts.ts";
import { trainsLine } from "./overviews.ts";
import { networkPicture } from "./pictures.ts";
import { wordEffects } from "./status.ts";
import { tipBlock } from "./tips.ts";
import { afterPlacing, bonusOf, mayTake, moneyOf } from "./turn.ts";

const ROUTES_WITH_BUTTONS = 5;

/** A route to preview: where to, and what this action has placed already. */
export interface RouteRequest {
  readonly to: Hex;
  readonly preference: Preference;
  readonly from?: Hex;
  readonly draft: readonly Placement[];
}

export function wordRoute(view: SeatView, route: Route): Phrase {
  return say("route.cost", { tiles: route.steps.length, money: route.price, actions: actionsFor(view, route) });
}

export function routeControl({ game }: PlayerView, { to, preference, from, draft }: RouteRequest, page = 0): Control {
  return control("route", game, to, preference, from, writeDraft(draft), page);
}

export function isUnbegun(view: SeatView): boolean {
  return companyOf(view, view.seat).unfinished.length === 0 && !hasLink(view, view.seat);
}

export function startOf({ steps }: Route): Hex {
  const first = must(steps[0]);
  return "lay" in first ? first.from : hexOfPlacement(first);
}

/** A first link may start anywhere, so it is named by both its ends. */
export function routeName(view: SeatView, route: Route): Text {
  const { to } = route;
  return isUnbegun(view) ? linkName(view.map, { from: startOf(route), to }) : hexName(view.map, to);
}

export function wordCity(view: SeatView, city: Hex): Phrase {
  const colour = must(view.tiles[city]);
  const factory = factoryAt(view, city);
  if (colour === "purple") return say("city.share", { points: purpleShareFor(view, view.seat, city) });
  return dotted([colourName(colour), factory && say("city.stock", { goods: factory.goods })]);
}

/** Those of which at least one tile can be laid now. */
export function affordable(view: SeatView, routes: readonly Route[]): Route[] {
  return routes.filter((route) => nextPlacements(view, view.seat, route).length > 0);
}

/** Where track could go. `from` fixes the city that a new link starts from. */
export function tracksScreen(request: Request, player: PlayerView, page = 0, from?: Hex): Screen {
  const { game, view } = player;
  const routes = destinations(view, from);
  const best = affordable(view, routes).filter(isNotMirrored).slice(0, ROUTES_WITH_BUTTONS);
  const openEnd = companyOf(view, view.seat).unfinished.at(-1);
  const bonus = bonusOf(player);
  const wish = { preference: "cheapest", from, draft: [] } as const;
  const question = from
    ? say("track.where-from", { city: hexName(view.map, from) })
    : say(bonus ? "panel.bonus-track" : "track.where");
  return {
    text: lines([
      bold(routes.length > 0 ? question : say("track.nowhere")),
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
        best.map(({ to }) => to),
      ),
    ],
    blocks: [
      ...best.map((route, n) => ({ ...routeBlock(player, view, route, wish), spare: n })),
      tipBlock(request, bonus ? "bonus" : "track", 2.5),
    ],
    rows: [
      destinationMenu(player, routes, wish, page, (to) => control("tracks", game, to, from)),
      [continueButton(player), padButton(player, []), ...wayOut(player)],
    ],
  };
}

/** A destination as a line of its own, with what getting there would do. */
export function routeBlock(player: PlayerView, view: SeatView, route: Route, wish: Omit<RouteRequest, "to">): Block {
  const { to } = route;
  const site = view.tiles[to] !== "purple" && !factoryAt(view, to);
  const gain =
    wordEffects(routeEffects(view, route.steps), 1) ||
    (site ? say("route.site", { contracts: wanting(view, to) }) : wordCity(view, to));
  const length = say("route.gist", { tiles: route.steps.length, money: route.price });
  return {
    text: lines([dotted([spaced([iconOf(must(view.tiles[to])), bold(routeName(view, route))]), length]), small(gain)]),
    button: {
      label: say(wish.draft.length > 0 ? "button.add" : "button.go"),
      style: wish.draft.length > 0 ? undefined : "primary",
      action: routeControl(player, { ...wish, to }),
    },
  };
}

export function destinationMenu(
  player: PlayerView,
  routes: readonly Route[],
  wish: Omit<RouteRequest, "to">,
  page: number,
  turnTo: (page: number) => Control,
): Menu {
  const view = afterPlacing(player, wish.draft);
  const entries = routes.map(
    (route): Entry => ({
      label: hexName(view.map, route.to),
      emoji: iconOf(must(view.tiles[route.to])),
      details: dotted([
        wordCity(view, route.to),
        wordRoute(view, route),
        isUnbegun(view) && say("route.from", { city: hexName(view.map, startOf(route)) }),
      ]),
      action: routeControl(player, { ...wish, to: route.to }),
    }),
  );
  return pagedMenu(say(wish.draft.length > 0 ? "track.second" : "track.choose"), entries, page, turnTo);
}

export function padButton({ game }: PlayerView, draft: readonly Placement[]): Button {
  return { label: say("button.pad"), action: control("pad", game, writeDraft(draft)) };
}

/** One tap lays the next tiles towards the remembered city. If that lifts, wastes or ends anything, it shows them first. */
export function continueButton(player: PlayerView): Button | undefined {
  const { game, view, heading } = player;
  if (!heading || !mayTake(player, "track") || isLinked(view, heading.to, view.seat)) return undefined;
  const route = routePlanner(view, view.seat, ROUTE_COSTS[heading.preference])(heading.to);
  const steps = route ? nextPlacements(view, view.seat, route) : [];
  if (steps.length === 0) return undefined;
  const price = moneyOf(player) - companyOf(afterPlacing(player, steps), view.seat).money;
  const plain =
    player.onTurn &&
    !isLastAction(view) &&
    steps.length === view.rules.placementsPerAction &&
    !steps.some((step) => "lift" in step);
  return {
    label: dotted([
      say("button.continue", { city: hexName(view.map, heading.to) }),
      price > 0 && say("money", { money: price }),
    ]),
    emoji: "🛤️",
    style: "success",
    action: plain
      ? control("lay", game, writeDraft(steps), heading.to, heading.preference)
      : routeControl(player, { ...heading, draft: [] }),
  };
}

/** A first link is offered from either end, and one of the two will do. */
export function isNotMirrored(route: Route, index: number, routes: readonly Route[]): boolean {
  return !routes.slice(0, index).some((earlier) => earlier.to === startOf(route) && startOf(earlier) === route.to);
}
