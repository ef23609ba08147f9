import { placeAll } from "../../../engine/actions/track.ts";
import { boardOf, cellAt, placeOf } from "../../../engine/board.ts";
import { companyOf, type Tile, withCompany } from "../../../engine/game.ts";
import { must } from "../../../engine/lists.ts";
import type { Lay, Placement } from "../../../engine/move.ts";
import type { SeatView } from "../../../engine/view.ts";
import type { GameMap, Hex } from "../../../engine/vocabulary.ts";
import type { Heading } from "../../../games/index.ts";
import { legalPlacements, startingCities } from "../../../planning/options.ts";
import { actionsFor, nextPlacements, type Preference, ROUTE_COSTS, routePlanner } from "../../../planning/routes.ts";

/** Track that is being chosen. It may be longer than one action can lay, or than the money can pay for. */
export interface TrackDraft {
  readonly kind: "track";
  readonly steps: readonly Placement[];
  /** What has been pointed at that is no placement yet: a new link's city, then its first hex; or a tile to swap. */
  readonly grip?: { readonly city: Hex; readonly first?: Hex } | "swap";
  /** Set if the steps end in a planned route, which carries on from the draft `after`. */
  readonly route?: { readonly to: Hex; readonly preference: Preference; readonly after: TrackDraft };
}

/** A hex that can be pointed at next. */
export interface Target {
  readonly hex: Hex;
  readonly draft: TrackDraft;
}

export const NO_TRACK: TrackDraft = { kind: "track", steps: [] };

const PLENTY = 10_000;

/** The board with every step made and money no object, or undefined if they are not legal. */
export function tryLaying(view: SeatView, steps: readonly Placement[]): SeatView | undefined {
  const placed = placeAll({ ...view, companies: withCompany(view, view.seat, { money: PLENTY }) }, view.seat, steps);
  return placed.ok ? placed.position : undefined;
}

const laid = (view: SeatView, { steps }: TrackDraft): SeatView => must(tryLaying(view, steps), "legal draft");

export function priceOf(view: SeatView, draft: TrackDraft): number {
  return PLENTY - companyOf(laid(view, draft), view.seat).money;
}

export function openEndOf(view: SeatView, draft: TrackDraft): Tile | undefined {
  return companyOf(laid(view, draft), view.seat).unfinished.at(-1);
}

/** The placements that Confirm would make. */
export function stepsNow(view: SeatView, { steps }: TrackDraft): readonly Placement[] {
  return steps.length === 0 ? [] : nextPlacements(view, view.seat, { to: "", steps, price: 0 });
}

export function hasRoom(view: SeatView, { steps }: TrackDraft): boolean {
  return steps.length < view.rules.placementsPerAction;
}

/** The cities at which the draft could begin a link. */
export function startsOf(view: SeatView, draft: TrackDraft): Hex[] {
  return openEndOf(view, draft) ? [] : startingCities(laid(view, draft), view.seat);
}

export function gripping({ steps }: TrackDraft, grip: TrackDraft["grip"]): TrackDraft {
  return { kind: "track", steps, grip };
}

export function withLift(view: SeatView, draft: TrackDraft): TrackDraft {
  return { kind: "track", steps: [...draft.steps, { lift: must(openEndOf(view, draft)).hex }] };
}

/** The hex from which the targets are reached. */
export function tipOf(view: SeatView, draft: TrackDraft): Hex | undefined {
  const { grip, steps } = draft;
  if (typeof grip === "object") return grip.first ?? grip.city;
  const end = openEndOf(view, draft);
  if (end) return grip === "swap" ? end.hex : end.to;
  const last = steps.at(-1);
  return last && "to" in last ? last.to : undefined;
}

export function targetsOf(view: SeatView, draft: TrackDraft): Target[] {
  const tip = tipOf(view, draft);
  if (!tip) return [];
  const cell = cellAt(boardOf(view.map), tip);
  const legal = [...legalPlacements(laid(view, draft), view.seat)];
  const add = (step: Placement & { to: Hex }): Target => ({
    hex: step.to,
    draft: { kind: "track", steps: [...draft.steps, step] },
  });
  if (draft.grip === "swap") return legal.flatMap((step) => ("swap" in step ? [add(step)] : []));
  const lays = legal.filter((step): step is Lay => "lay" in step);
  if (!cell.place) {
    const city = draft.grip?.city;
    return lays.filter(({ lay, from }) => lay === tip && (!city || from === city)).map(add);
  }
  const firsts = new Set(lays.filter(({ from }) => from === tip).map(({ lay }) => lay));
  const twins = cell.neighbours.flatMap((neighbour) => (neighbour?.place ? [neighbour.hex] : []));
  return [
    ...[...firsts].map((first) => ({ hex: first, draft: gripping(draft, { city: tip, first }) })),
    ...twins.map((city) => ({ hex: city, draft: gripping(draft, { city }) })),
  ];
}

/** The draft carried on to a city by the planner. */
export function routedTo(view: SeatView, after: TrackDraft, to: Hex, preference: Preference): TrackDraft | undefined {
  const board = boardOf(view.map);
  const from = typeof after.grip === "object" ? after.grip.city : undefined;
  if (from && placeOf(board, from) === placeOf(board, to)) return undefined;
  const route = routePlanner(laid(view, after), view.seat, ROUTE_COSTS[preference], from)(to);
  const steps = [...after.steps, ...(route?.steps ?? [])];
  return route && tryLaying(view, steps) && { kind: "track", steps, route: { to, preference, after } };
}

/** The cheapest route, unless the shortest saves an action and can be paid for. */
export function likeliestRoute(view: SeatView, after: TrackDraft, to: Hex): TrackDraft | undefined {
  const cheapest = routedTo(view, after, to, "cheapest");
  const shortest = cheapest && actionsFor(view, cheapest) > 1 ? routedTo(view, after, to, "shortest") : undefined;
  if (!cheapest || !shortest || actionsFor(view, shortest) >= actionsFor(view, cheapest)) return cheapest;
  return priceOf(view, shortest) <= companyOf(view, view.seat).money ? shortest : cheapest;
}

/** The same destination by the other preference, if that changes the length or the price. */
export function otherRoute(view: SeatView, draft: TrackDraft): TrackDraft | undefined {
  if (!draft.route) return undefined;
  const { after, to, preference } = draft.route;
  const other = routedTo(view, after, to, preference === "cheapest" ? "shortest" : "cheapest");
  return other && (other.steps.length !== draft.steps.length || priceOf(view, other) !== priceOf(view, draft))
    ? other
    : undefined;
}

/** The draft without the last thing that was pointed at. */
export function stepBack(draft: TrackDraft): TrackDraft {
  if (draft.route) return draft.route.after;
  if (typeof draft.grip === "object" && draft.grip.first) return gripping(draft, { city: draft.grip.city });
  return { kind: "track", steps: draft.grip ? draft.steps : draft.steps.slice(0, -1) };
}

/** What is left of a draft once its first `made` placements are on the board. */
export function remainderOf({ steps, route }: TrackDraft, made: number): TrackDraft | undefined {
  if (steps.length <= made) return undefined;
  return { kind: "track", steps: steps.slice(made), route: route && { ...route, after: NO_TRACK } };
}

/** The city that a draft is bound for, to be offered again in a later turn. */
export function headingOf(map: GameMap, { route, steps }: TrackDraft): Heading | undefined {
  if (route) return { to: route.to, preference: route.preference };
  const last = steps.at(-1);
  return last && "to" in last && Object.hasOwn(map.cities, last.to)
    ? { to: last.to, preference: "shortest" }
    : undefined;
}
