import { companyOf } from "../../engine/game.ts";
import { count, must } from "../../engine/lists.ts";
import { hexOfPlacement, type Placement } from "../../engine/move.ts";
import type { Heading, PlayerView } from "../../games/index.ts";
import { routeEffects } from "../../planning/effects.ts";
import { startingCities } from "../../planning/options.ts";
import { destinations } from "../../planning/rankings.ts";
import { nextPlacements, type Preference, ROUTE_COSTS, type Route, routePlanner } from "../../planning/routes.ts";
import { Denial } from "../../text/denial.ts";
import { iconOf } from "../../text/icons.ts";
import { hexName, linkName } from "../../text/names.ts";
import { allOf, bold, dotted, lines, type Phrase, say, small, spaced } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import type { Request } from "../request.ts";
import { type Entry, type Menu, pagedMenu, type Screen } from "../screen.ts";
import { backButton, confirmButton } from "./buttons.ts";
import { writeDraft } from "./drafts.ts";
import { cropOf } from "./pictures.ts";
import { wordEffects } from "./status.ts";
import { tipBlock } from "./tips.ts";
import {
  affordable,
  destinationMenu,
  isUnbegun,
  padButton,
  type RouteRequest,
  routeBlock,
  routeControl,
  startOf,
  wordCity,
  wordRoute,
} from "./track.ts";
import { afterPlacing, mayTake, moneyOf, moveControl, planningNote } from "./turn.ts";

const SECOND_TILE_BUTTONS = 2;

/** The way to one city, drawn, with this action's part of it ready to confirm. */
export function routeScreen(request: Request, player: PlayerView, wanted: RouteRequest, page: number): Screen {
  const { game, view } = player;
  const { to, preference, from, draft } = wanted;
  const drafted = afterPlacing(player, draft);
  const planFor = (wish: Preference): Route | undefined =>
    routePlanner(drafted, view.seat, ROUTE_COSTS[wish], from)(to);
  const route = planFor(preference);
  if (!route) throw new Denial(say("track.no-route", { city: hexName(view.map, to) }));

  const added = nextPlacements(drafted, view.seat, route).slice(0, view.rules.placementsPerAction - draft.length);
  const steps = [...draft, ...added];
  const after = afterPlacing(player, steps);
  const rest = route.steps.slice(added.length);
  const spare = steps.length < view.rules.placementsPerAction && rest.length === 0;
  const here = (turn: number): Control => routeControl(player, wanted, turn);
  const other = preference === "cheapest" ? "shortest" : "cheapest";
  const alternative = planFor(other);
  const differs = alternative && (alternative.price !== route.price || alternative.steps.length !== route.steps.length);

  const onward = spare ? destinations(after) : [];
  const second = { preference: "cheapest", draft: steps } as const;
  const next = affordable(after, onward).slice(0, SECOND_TILE_BUTTONS);
  const marks = { changed: steps.map(hexOfPlacement), plan: { seat: view.seat, steps: rest } };
  const focus = [
    ...steps.map(hexOfPlacement),
    startOf(route),
    ...rest.map(hexOfPlacement),
    to,
    ...next.map((it) => it.to),
  ];
  const pad = padButton(player, spare ? steps : draft);
  const effects = wordEffects(routeEffects(view, [...draft, ...route.steps]), 3);
  return {
    text: lines([
      dotted([
        spaced([iconOf(must(view.tiles[to])), bold(say("track.to", { city: hexName(view.map, to) }))]),
        wordRoute(view, route),
      ]),
      steps.length > 0 ? wordDraft(player, steps, spare) : say("track.cannot-afford", { money: moneyOf(player) }),
      steps.length > 0 && route.price > companyOf(drafted, view.seat).money && say("track.short-later"),
      effects && small(effects),
      planningNote(player),
    ]),
    pictures: [cropOf(after, focus, marks)],
    blocks: [
      ...next.map((it, n) => ({ ...routeBlock(player, after, it, second), spare: n })),
      tipBlock(request, "route"),
    ],
    rows: [
      destinationMenu(player, onward, second, page, here),
      draft.length === 0 && startMenu(player, wanted, page, here),
      [
        differs && {
          label: say(`button.${other}`, { tiles: alternative.steps.length, money: alternative.price }),
          action: routeControl(player, { ...wanted, preference: other }),
        },
        differs && pad,
      ],
      [
        confirmButton(
          player,
          moveControl(player, "lay", writeDraft(steps), to, preference),
          steps.length > 0 && mayTake(player, "track"),
        ),
        !differs && pad,
        backButton(player, view.turn.bonus ? control("panel", game) : control("tracks", game)),
      ],
    ],
  };
}

/** Placements that were typed or hinted, drawn and ready to confirm. */
export function draftScreen(player: PlayerView, steps: readonly Placement[], heading?: Heading): Screen {
  const { view } = player;
  const changed = steps.map(hexOfPlacement);
  const effects = wordEffects(routeEffects(view, steps), 3);
  const lay = moveControl(player, "lay", writeDraft(steps), heading?.to, heading?.preference);
  return {
    text: lines([
      heading && bold(say("track.to", { city: hexName(view.map, heading.to) })),
      wordDraft(player, steps),
      effects && small(effects),
    ]),
    pictures: [cropOf(afterPlacing(player, steps), [...changed, ...(heading ? [heading.to] : [])], { changed })],
    rows: [
      [
        confirmButton(player, lay, mayTake(player, "track")),
        steps.length < view.rules.placementsPerAction && padButton(player, steps),
        backButton(player),
      ],
    ],
  };
}

/** What an action would place, and what it would lose. With `offered`, the screen has uses for a second tile. */
export function wordDraft(player: PlayerView, steps: readonly Placement[], offered = false): Phrase {
  const { view } = player;
  const after = afterPlacing(player, steps);
  const price = moneyOf(player) - companyOf(after, view.seat).money;
  const placements = steps.map((step) =>
    say("lay" in step ? "draft.lay" : "swap" in step ? "draft.swap" : "draft.lift", { hex: hexOfPlacement(step) }),
  );
  const links = after.links.slice(view.links.length).map((link) => linkName(view.map, link));
  const lifts = count(steps, (step) => "lift" in step);
  return lines([
    dotted([
      say("draft.now", { placements: allOf(placements) }),
      say("price", { money: price }),
      links.length > 0 && say("draft.links", { links: allOf(links) }),
    ]),
    lifts > 0 && bold(say("draft.lifts", { tiles: lifts })),
    steps.length < view.rules.placementsPerAction && say(offered ? "track.spare" : "draft.one-tile"),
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
  // A route is as long and as dear in either direction, so one search backwards prices them all.
  const backwards = routePlanner(view, view.seat, ROUTE_COSTS[wanted.preference], wanted.to);
  const entries = startingCities(view, view.seat)
    .flatMap((from) => {
      const route = backwards(from);
      return route ? [{ from, route }] : [];
    })
    .toSorted((a, b) => a.route.steps.length - b.route.steps.length)
    .map(
      ({ from, route }): Entry => ({
        label: hexName(view.map, from),
        emoji: iconOf(must(view.tiles[from])),
        details: dotted([wordCity(view, from), wordRoute(view, route)]),
        action: routeControl(player, { ...wanted, from }),
      }),
    );
  return pagedMenu(say("track.start-elsewhere"), entries, page, turnTo);
}
