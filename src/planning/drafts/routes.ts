import { boardOf, placeOf } from "../../engine/board.ts";
import { companyOf } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { hexOfPlacement } from "../../engine/move.ts";
import { hasLink, isLinked } from "../../engine/network.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import { destinations } from "../rankings.ts";
import { type Preference, ROUTE_COSTS, type Route, routePlanner } from "../routes.ts";
import {
  checkSteps,
  type Extent,
  extentOf,
  grippedCity,
  type Heading,
  laidOut,
  NO_TRACK,
  priceOf,
  startsOf,
  stepsNow,
  type TrackDraft,
  type Wish,
} from "./track.ts";

// Drafts of track that the planner draws, when a player names only the city to go to.

export type RouteDraft = TrackDraft & Required<Pick<TrackDraft, "route">>;

/** A route as an entry of a list. */
export interface RouteOffer {
  readonly draft: RouteDraft;
  readonly start: Hex;
  readonly to: Hex;
  /** Of the route alone, without the draft that it carries on from. */
  readonly extent: Extent;
  /** The money pays for at least its first placement. */
  readonly affordable: boolean;
}

/** What a player gets who does not say. It never spends money to save a tile. */
export const USUAL_PREFERENCE: Preference = "cheapest";

/** The draft carried on to a city, or undefined if no route is open. */
export function routedTo(
  view: SeatView,
  after: TrackDraft,
  { to, preference = USUAL_PREFERENCE, from = grippedCity(after) }: Partial<Wish> & { readonly to: Hex },
): RouteDraft | undefined {
  const board = boardOf(view.map);
  if (from && placeOf(board, from) === placeOf(board, to)) return undefined;
  const laid = laidOut(view, after);
  const plan = (start?: Hex): Route | undefined => routePlanner(laid, view.seat, ROUTE_COSTS[preference], start)(to);
  const home = from ? undefined : firstCityOf(laid);
  const route = (home && plan(home)) || plan(from);
  return route ? draftAlong(view, after, route, { to, preference, from }) : undefined;
}

/** The rest of the way to a remembered city. It keeps to the link that is under way, as the route shown before did. */
export function continued(view: SeatView, heading: Heading): RouteDraft | undefined {
  if (isLinked(view, heading.to, view.seat)) return undefined;
  const from = companyOf(view, view.seat).unfinished[0]?.from;
  return routedTo(view, NO_TRACK, { ...heading, from }) ?? routedTo(view, NO_TRACK, heading);
}

/** The same destination by the other preference, if that changes the length or the price. */
export function otherRoute(view: SeatView, draft: TrackDraft): RouteDraft | undefined {
  if (!draft.route) return undefined;
  const { after, preference, ...wish } = draft.route;
  const other = routedTo(view, after, { ...wish, preference: preference === "cheapest" ? "shortest" : "cheapest" });
  const differs = other && (other.steps.length !== draft.steps.length || priceOf(view, other) !== priceOf(view, draft));
  return differs ? other : undefined;
}

/** A route to every city outside the network, best first. Those that lift track come after all that do not. */
export function routeOffers(view: SeatView, after: TrackDraft): RouteOffer[] {
  const laid = laidOut(view, after);
  const from = grippedCity(after);
  const offers = destinations(laid, from ?? firstCityOf(laid)).flatMap((route): RouteOffer[] => {
    const { to, steps, price } = route;
    const draft = draftAlong(view, after, route, { to, preference: USUAL_PREFERENCE, from });
    if (!draft) return [];
    const affordable = stepsNow(view, draft).length > after.steps.length;
    return [{ draft, start: startOf(draft), to, extent: extentOf(view, steps, price), affordable }];
  });
  return offers.toSorted((a, b) => Math.sign(a.extent.lifts) - Math.sign(b.extent.lifts));
}

/** The few that deserve a button. A first link is offered from either end, and one of the two will do. */
export function bestOffers(offers: readonly RouteOffer[], most: number): RouteOffer[] {
  const open = offers.filter(({ affordable }) => affordable);
  const isMirrored = ({ start, to }: RouteOffer, n: number): boolean =>
    open.slice(0, n).some((earlier) => earlier.to === start && earlier.start === to);
  return open.filter((offer, n) => !isMirrored(offer, n)).slice(0, most);
}

/** For a first link, which may start anywhere: what the way to a city takes from each other one, nearest first. */
export function otherStarts(view: SeatView, { to, preference }: Heading): { from: Hex; extent: Extent }[] {
  // A route is as long and as dear in either direction, so one search backwards prices them all.
  const backwards = routePlanner(view, view.seat, ROUTE_COSTS[preference], to);
  return startsOf(view, NO_TRACK)
    .flatMap((from) => {
      const route = backwards(from);
      return route ? [{ from, extent: extentOf(view, route.steps, route.price) }] : [];
    })
    .toSorted((a, b) => a.extent.tiles - b.extent.tiles);
}

/** The hex at which a draft's route begins. */
export function startOf({ steps, route }: RouteDraft): Hex {
  const first = must(steps[route.after.steps.length]);
  return "lay" in first ? first.from : hexOfPlacement(first);
}

/** Whether the seat has no track on the map. */
export function isUnbegun(view: SeatView): boolean {
  return companyOf(view, view.seat).unfinished.length === 0 && !hasLink(view, view.seat);
}

/** Where a draft is bound, to be offered again in a later action. */
export function headingOf(view: SeatView, draft: TrackDraft): Heading | undefined {
  if (draft.route) return { to: draft.route.to, preference: draft.route.preference };
  const now = stepsNow(view, draft);
  const last = draft.steps.at(-1);
  if (now.length === draft.steps.length || !last || !("to" in last) || !view.tiles[last.to]) return undefined;
  // Someone who drew a dearer way than they had to was after a short one.
  const cheapest = routedTo(view, { kind: "track", steps: now }, { to: last.to, preference: "cheapest" });
  const paysMore = cheapest && priceOf(view, cheapest) < priceOf(view, draft);
  return { to: last.to, preference: paysMore ? "shortest" : "cheapest" };
}

/**
 * The start of a first link that is under way. Routes keep to it: lifting that link frees its player to start
 * anywhere, which would make giving it up the shortest way to most of the map.
 */
function firstCityOf(view: SeatView): Hex | undefined {
  return hasLink(view, view.seat) ? undefined : companyOf(view, view.seat).unfinished[0]?.from;
}

function draftAlong(view: SeatView, after: TrackDraft, route: Route, wish: Wish): RouteDraft | undefined {
  const steps = [...after.steps, ...route.steps];
  return checkSteps(view, steps) ? undefined : { kind: "track", steps, route: { ...wish, after } };
}
