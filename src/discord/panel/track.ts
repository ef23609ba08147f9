import { boardOf } from "../../engine/board.ts";
import { companyOf, factoryAt } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { hexOfPlacement, type Placement } from "../../engine/move.ts";
import { isLinked } from "../../engine/network.ts";
import { PLACEMENTS_PER_ACTION } from "../../engine/numbers.ts";
import { type SeatView, withoutHand } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { Sitting } from "../../games/sitting.ts";
import { startingCities } from "../../planning/options.ts";
import {
  actionsFor,
  nextPlacements,
  type Preference,
  type Route,
  routePlanner,
  WEIGHTS,
} from "../../planning/routes.ts";
import { Denial } from "../../text/denial.ts";
import { COLOUR_EMOJI, colourName, hexName, linkName } from "../../text/names.ts";
import { allOf, bold, dotted, lines, type Phrase, say } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import { type Button, type Entry, type Menu, pagedMenu, type Screen, withShortcuts } from "../screen.ts";
import type { Visit } from "../visit.ts";
import { writeDraft } from "./drafts.ts";
import { wanting } from "./factory.ts";
import {
  afterPlacing,
  backButton,
  boardPicture,
  confirmButton,
  ICONS,
  isLastAction,
  mayTake,
  moneyOf,
  planningNote,
  tip,
} from "./parts.ts";

/** A route to preview: where to, and what this action has placed already. */
export interface Errand {
  readonly to: Hex;
  readonly preference: Preference;
  readonly from?: Hex;
  readonly draft: readonly Placement[];
}

/** The cheapest route to every city outside the network: nearest first, and of those the most useful. */
export function destinations(view: SeatView, from?: Hex): Route[] {
  const plan = routePlanner(view, view.seat, WEIGHTS.cheapest, from);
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

export function tracksScreen(visit: Visit, sitting: Sitting, page: number): Screen {
  const { view } = sitting;
  const menu = destinationMenu(sitting, [], page);
  const openEnd = companyOf(view, view.seat).unfinished.at(-1);
  return {
    text: lines([
      bold(say(menu.entries.length > 0 ? "track.where" : "track.nowhere")),
      openEnd && say("track.open-end", { hex: openEnd.hex, next: openEnd.to }),
      say("hand.money", { money: moneyOf(sitting) }),
      tip(visit, "track"),
    ]),
    pictures: [boardPicture(visit, sitting)],
    rows: [...withShortcuts(menu), [continueButton(sitting), padButton(sitting, []), backButton(sitting)]],
  };
}

export function destinationMenu(
  sitting: Sitting,
  draft: readonly Placement[],
  page: number,
  turnTo?: (page: number) => Control,
): Menu {
  const view = afterPlacing(sitting, draft);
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
      action: routeControl(sitting, { to: route.to, preference: "cheapest", draft }),
    }),
  );
  const placeholder = say(draft.length > 0 ? "track.second" : "track.choose");
  return pagedMenu(placeholder, entries, page, turnTo ?? ((to) => control("tracks", sitting.match, to)));
}

export function padButton({ match }: Sitting, draft: readonly Placement[]): Button {
  return { label: say("button.pad"), emoji: "🧭", action: control("pad", match, writeDraft(draft)) };
}

/** One tap lays the next tiles towards the remembered city. If that would end the turn, it shows them first. */
export function continueButton(sitting: Sitting): Button | undefined {
  const { match, view, player } = sitting;
  const heading = player.headings[view.seat];
  if (!heading || !mayTake(sitting, "track") || isLinked(view, heading.to, view.seat)) return undefined;
  const route = routePlanner(view, view.seat, WEIGHTS[heading.preference])(heading.to);
  const steps = route ? nextPlacements(view, view.seat, route) : [];
  if (steps.length === 0) return undefined;
  const price = moneyOf(sitting) - companyOf(afterPlacing(sitting, steps), view.seat).money;
  return {
    label: dotted([say("button.continue", { city: hexName(view.map, heading.to) }), say("price", { money: price })]),
    emoji: ICONS.track,
    style: "primary",
    action: isLastAction(view)
      ? routeControl(sitting, { ...heading, draft: [] })
      : control("lay", match, writeDraft(steps), heading.to, heading.preference),
  };
}

export function routeScreen(visit: Visit, sitting: Sitting, errand: Errand, page: number): Screen {
  const { match, view } = sitting;
  const { to, preference, from, draft } = errand;
  const drafted = afterPlacing(sitting, draft);
  const planFor = (wish: Preference): Route | undefined => routePlanner(drafted, view.seat, WEIGHTS[wish], from)(to);
  const route = planFor(preference);
  if (!route) throw new Denial(say("track.no-route", { city: hexName(view.map, to) }));

  const added = nextPlacements(drafted, view.seat, route).slice(0, PLACEMENTS_PER_ACTION - draft.length);
  const steps = [...draft, ...added];
  const after = afterPlacing(sitting, steps);
  const rest = route.steps.slice(added.length);
  const spare = steps.length < PLACEMENTS_PER_ACTION && rest.length === 0;
  const here = (turn: number): Control => routeControl(sitting, errand, turn);
  const other = preference === "cheapest" ? "shortest" : "cheapest";
  const alternative = planFor(other);
  const differs = alternative && (alternative.price !== route.price || alternative.steps.length !== route.steps.length);

  return {
    text: lines([
      dotted([bold(say("track.to", { city: hexName(view.map, to) })), wordCity(view, to), wordRoute(route)]),
      steps.length > 0 ? wordDraft(sitting, steps) : say("track.cannot-afford", { money: moneyOf(sitting) }),
      steps.length > 0 && route.price > companyOf(drafted, view.seat).money && say("track.short-later"),
      spare && say("track.spare"),
      planningNote(sitting),
      tip(visit, "route"),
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
          sitting,
          control("lay", match, writeDraft(steps), to, preference),
          steps.length > 0 && mayTake(sitting, "track"),
        ),
        differs && {
          label: say(`button.${other}`, { tiles: alternative.steps.length, money: alternative.price }),
          action: routeControl(sitting, { ...errand, preference: other }),
        },
        padButton(sitting, spare ? steps : draft),
        backButton(sitting, control("tracks", match)),
      ],
      spare && destinationMenu(sitting, steps, page, here),
      draft.length === 0 && startMenu(sitting, errand, page, here),
    ],
  };
}

export function wordDraft(sitting: Sitting, steps: readonly Placement[]): Phrase {
  const { view } = sitting;
  const after = afterPlacing(sitting, steps);
  const price = moneyOf(sitting) - companyOf(after, view.seat).money;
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

function routeControl({ match }: Sitting, { to, preference, from, draft }: Errand, page = 0): Control {
  return control("route", match, to, preference, from, writeDraft(draft), page);
}

/** A first link may start anywhere, and where it does matters as much as where it goes. */
function startMenu(sitting: Sitting, errand: Errand, page: number, turnTo: (page: number) => Control): Menu | false {
  const { view } = sitting;
  if (!isUnbegun(view)) return false;
  const entries = startingCities(view, view.seat)
    .flatMap((from) => {
      const route = routePlanner(view, view.seat, WEIGHTS[errand.preference], from)(errand.to);
      return route ? [{ from, route }] : [];
    })
    .toSorted((a, b) => a.route.steps.length - b.route.steps.length)
    .map(
      ({ from, route }): Entry => ({
        label: hexName(view.map, from),
        emoji: COLOUR_EMOJI[must(view.tiles[from])],
        details: dotted([wordCity(view, from), wordRoute(route)]),
        action: routeControl(sitting, { ...errand, from }),
      }),
    );
  return pagedMenu(say("track.start-elsewhere"), entries, page, turnTo);
}

function isUnbegun(view: SeatView): boolean {
  return companyOf(view, view.seat).unfinished.length === 0 && !view.links.some(({ seat }) => seat === view.seat);
}

function startOf({ steps }: Route): Hex {
  const first = must(steps[0]);
  return "lay" in first ? first.from : hexOfPlacement(first);
}
