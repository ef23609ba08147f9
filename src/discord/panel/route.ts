import { companyOf } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { hexOfPlacement, type Placement } from "../../engine/move.ts";
import { PLACEMENTS_PER_ACTION } from "../../engine/numbers.ts";
import { withoutHand } from "../../engine/view.ts";
import type { PlayerView } from "../../games/index.ts";
import { startingCities } from "../../planning/options.ts";
import { nextPlacements, type Preference, ROUTE_COSTS, type Route, routePlanner } from "../../planning/routes.ts";
import { Denial } from "../../text/denial.ts";
import { iconOf } from "../../text/icons.ts";
import { hexName, linkName } from "../../text/names.ts";
import { allOf, bold, dotted, lines, type Phrase, say } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import type { Request } from "../request.ts";
import { type Entry, type Menu, pagedMenu, type Screen } from "../screen.ts";
import { backButton, confirmButton } from "./buttons.ts";
import { writeDraft } from "./drafts.ts";
import { withTip } from "./tips.ts";
import {
  destinationMenu,
  isUnbegun,
  padButton,
  type RouteRequest,
  routeControl,
  startOf,
  wordCity,
  wordRoute,
} from "./track.ts";
import { afterPlacing, mayTake, moneyOf, planningNote } from "./turn.ts";

/** The way to one city, drawn, with this action's part of it ready to confirm. */
export function routeScreen(request: Request, player: PlayerView, wanted: RouteRequest, page: number): Screen {
  const { game, view } = player;
  const { to, preference, from, draft } = wanted;
  const drafted = afterPlacing(player, draft);
  const planFor = (wish: Preference): Route | undefined =>
    routePlanner(drafted, view.seat, ROUTE_COSTS[wish], from)(to);
  const route = planFor(preference);
  if (!route) throw new Denial(say("track.no-route", { city: hexName(view.map, to) }));

  const added = nextPlacements(drafted, view.seat, route).slice(0, PLACEMENTS_PER_ACTION - draft.length);
  const steps = [...draft, ...added];
  const after = afterPlacing(player, steps);
  const rest = route.steps.slice(added.length);
  const spare = steps.length < PLACEMENTS_PER_ACTION && rest.length === 0;
  const here = (turn: number): Control => routeControl(player, wanted, turn);
  const other = preference === "cheapest" ? "shortest" : "cheapest";
  const alternative = planFor(other);
  const differs = alternative && (alternative.price !== route.price || alternative.steps.length !== route.steps.length);

  return withTip(request, "route", {
    text: lines([
      dotted([bold(say("track.to", { city: hexName(view.map, to) })), wordCity(view, to), wordRoute(route)]),
      steps.length > 0 ? wordDraft(player, steps) : say("track.cannot-afford", { money: moneyOf(player) }),
      steps.length > 0 && route.price > companyOf(drafted, view.seat).money && say("track.short-later"),
      spare && say("track.spare"),
      planningNote(player),
    ]),
    pictures: [
      {
        kind: "close-up",
        view: withoutHand(after),
        marks: { changed: steps.map(hexOfPlacement), plan: { seat: view.seat, steps: rest } },
        focus: [startOf(route), ...[...draft, ...route.steps].map(hexOfPlacement), to],
      },
    ],
    rows: [
      [
        confirmButton(
          player,
          control("lay", game, writeDraft(steps), to, preference),
          steps.length > 0 && mayTake(player, "track"),
        ),
        differs && {
          label: say(`button.${other}`, { tiles: alternative.steps.length, money: alternative.price }),
          action: routeControl(player, { ...wanted, preference: other }),
        },
        padButton(player, spare ? steps : draft),
        backButton(player, control("tracks", game)),
      ],
      spare && destinationMenu(player, steps, page, here),
      draft.length === 0 && startMenu(player, wanted, page, here),
    ],
  });
}

export function wordDraft(player: PlayerView, steps: readonly Placement[]): Phrase {
  const { view } = player;
  const after = afterPlacing(player, steps);
  const price = moneyOf(player) - companyOf(after, view.seat).money;
  const placements = steps.map((step) =>
    say("lay" in step ? "draft.lay" : "swap" in step ? "draft.swap" : "draft.lift", { hex: hexOfPlacement(step) }),
  );
  const links = after.links.slice(view.links.length).map((link) => linkName(view.map, link));
  return dotted([
    say("draft.now", { placements: allOf(placements) }),
    say("price", { money: price }),
    links.length > 0 && say("draft.links", { links: allOf(links) }),
  ]);
}

/** A first link may start anywhere, and where it does matters as much as where it goes. */
function startMenu(
  player: PlayerView,
  wanted: RouteRequest,
  page: number,
  turnTo: (page: number) => Control,
): Menu | false {
  const { view } = player;
  if (!isUnbegun(view)) return false;
  const entries = startingCities(view, view.seat)
    .flatMap((from) => {
      const route = routePlanner(view, view.seat, ROUTE_COSTS[wanted.preference], from)(wanted.to);
      return route ? [{ from, route }] : [];
    })
    .toSorted((a, b) => a.route.steps.length - b.route.steps.length)
    .map(
      ({ from, route }): Entry => ({
        label: hexName(view.map, from),
        emoji: iconOf(must(view.tiles[from])),
        details: dotted([wordCity(view, from), wordRoute(route)]),
        action: routeControl(player, { ...wanted, from }),
      }),
    );
  return pagedMenu(say("track.start-elsewhere"), entries, page, turnTo);
}
