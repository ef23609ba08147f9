import { placeAll } from "../../engine/actions/track.ts";
import { boardOf, cellAt } from "../../engine/board.ts";
import { companyOf, type Tile, withCompany } from "../../engine/game.ts";
import { count, must } from "../../engine/lists.ts";
import type { Lay, Placement } from "../../engine/move.ts";
import type { Refusal } from "../../engine/outcome.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import { CLOSED, groundOf } from "../ground.ts";
import { legalPlacements, startingCities } from "../options.ts";
import { nextPlacements, type Preference } from "../routes.ts";

/** Where track is meant to go. It is remembered from one action to the next. */
export interface Heading {
  readonly to: Hex;
  readonly preference: Preference;
}

/** A route that the planner was asked for. */
export interface Wish extends Heading {
  /** The city that its link starts from. Without one, the planner chooses. */
  readonly from?: Hex;
}

/** Track that is being chosen. Its steps are legal, but may be more than one action can lay or the money can pay for. */
export interface TrackDraft {
  readonly kind: "track";
  readonly steps: readonly Placement[];
  /** What has been pointed at that is no placement yet: a new link's city, then its first hex; or a tile to swap. */
  readonly grip?: { readonly city: Hex; readonly first?: Hex } | "swap";
  /** Set if the steps end in a planned route, which carries on from the draft `after`. */
  readonly route?: Wish & { readonly after: TrackDraft };
}

/** A hex that can be pointed at next, and the draft that results. */
export interface Target {
  readonly hex: Hex;
  readonly draft: TrackDraft;
}

/** What some placements take, however many actions that is. */
export interface Extent {
  /** Laid or swapped. */
  readonly tiles: number;
  readonly lifts: number;
  readonly price: number;
  readonly actions: number;
}

export const NO_TRACK: TrackDraft = { kind: "track", steps: [] };

const PLENTY = 10_000;

export function byHand(steps: readonly Placement[], grip?: TrackDraft["grip"]): TrackDraft {
  return { kind: "track", steps, grip };
}

function withPlenty(view: SeatView): SeatView {
  return { ...view, companies: withCompany(view, view.seat, { money: PLENTY }) };
}

/** Why the rules forbid some placements, whatever the money. */
export function checkSteps(view: SeatView, steps: readonly Placement[]): Refusal | undefined {
  const placed = placeAll(withPlenty(view), view.seat, steps);
  return placed.ok ? undefined : placed.refusal;
}

/** The board with all of a draft on it, and money no object. */
export function laidOut(view: SeatView, { steps }: TrackDraft): SeatView {
  const placed = placeAll(withPlenty(view), view.seat, steps);
  return must(placed.ok ? placed.position : undefined, "legal draft");
}

export function priceOf(view: SeatView, draft: TrackDraft): number {
  return PLENTY - companyOf(laidOut(view, draft), view.seat).money;
}

export function extentOf({ rules }: SeatView, steps: readonly Placement[], price: number): Extent {
  const lifts = count(steps, (step) => "lift" in step);
  return { tiles: steps.length - lifts, lifts, price, actions: Math.ceil(steps.length / rules.placementsPerAction) };
}

export function openEndOf(view: SeatView, draft: TrackDraft): Tile | undefined {
  return companyOf(laidOut(view, draft), view.seat).unfinished.at(-1);
}

/** The placements that Confirm would make: as many as one action allows and the money pays for. */
export function stepsNow(view: SeatView, draft: TrackDraft): readonly Placement[] {
  return nextPlacements(view, view.seat, draft);
}

export function hasRoom({ rules }: SeatView, { steps }: TrackDraft): boolean {
  return steps.length < rules.placementsPerAction;
}

/** A planned route that fills the action is not added to by hand. */
export function isOpenToHand(view: SeatView, draft: TrackDraft): boolean {
  return !draft.route || hasRoom(view, draft);
}

/** The cities at which the draft could begin a link. */
export function startsOf(view: SeatView, draft: TrackDraft): Hex[] {
  return openEndOf(view, draft) ? [] : startingCities(laidOut(view, draft), view.seat);
}

export function gripping({ steps }: TrackDraft, grip: TrackDraft["grip"]): TrackDraft {
  return byHand(steps, grip);
}

/** The city that has been pointed at to begin a link. */
export function grippedCity({ grip }: TrackDraft): Hex | undefined {
  return typeof grip === "object" ? grip.city : undefined;
}

export function withLift(view: SeatView, draft: TrackDraft): TrackDraft {
  return byHand([...draft.steps, { lift: must(openEndOf(view, draft)).hex }]);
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

/** Every way on from the tip, whatever the money. */
export function targetsOf(view: SeatView, draft: TrackDraft): Target[] {
  const tip = tipOf(view, draft);
  if (!tip) return [];
  const cell = cellAt(boardOf(view.map), tip);
  const legal = [...legalPlacements(laidOut(view, draft), view.seat)];
  const add = (step: Placement & { to: Hex }): Target => ({ hex: step.to, draft: byHand([...draft.steps, step]) });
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

/** What one more tile on a hex would cost after the draft, or undefined where none can go. */
export function tilePrices(view: SeatView, draft: TrackDraft): (hex: Hex) => number | undefined {
  const { board, prices } = groundOf(laidOut(view, draft));
  return (hex) => {
    const price = prices[cellAt(board, hex).index];
    return price === CLOSED ? undefined : price;
  };
}

/** The draft without the last thing that was pointed at. */
export function stepBack(draft: TrackDraft): TrackDraft {
  if (draft.route) return draft.route.after;
  if (typeof draft.grip === "object" && draft.grip.first) return gripping(draft, { city: draft.grip.city });
  return byHand(draft.grip ? draft.steps : draft.steps.slice(0, -1));
}

/** What is left of a draft once its first `made` placements are on the board. */
export function remainderOf({ steps, route }: TrackDraft, made: number): TrackDraft | undefined {
  if (steps.length <= made) return undefined;
  return { kind: "track", steps: steps.slice(made), route: route && { ...route, from: undefined, after: NO_TRACK } };
}
