import { place, placeAll } from "../../engine/actions/track.ts";
import { companyOf } from "../../engine/game.ts";
import { count, maxBy, must, range } from "../../engine/lists.ts";
import type { Lay, Placement } from "../../engine/move.ts";
import { hasLink, isLinked } from "../../engine/network.ts";
import type { Refusal } from "../../engine/outcome.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import { legalPlacements } from "../options.ts";
import type { TrackPreview } from "./preview.ts";
import { routedTo } from "./routes.ts";
import { byHand, laidOut, openEndOf, stepsNow, type TrackDraft, type Wish } from "./track.ts";

/** The options of a typed track action, with every name read as a hex. */
export interface TypedTrack extends Partial<Wish> {
  readonly lift?: number;
  readonly swap?: Hex;
  readonly path?: readonly Hex[];
}

/** Where a tile could go that the money pays for, in place of one that it does not. */
export interface CheaperWay {
  readonly hex: Hex;
  readonly money: number;
}

export type TypedFault =
  | { readonly code: "illegal"; readonly refusal: Refusal; readonly instead?: CheaperWay }
  | { readonly code: "path-short" }
  | { readonly code: "too-many-placements"; readonly placements: number }
  | { readonly code: "already-linked" | "no-route"; readonly city: Hex };

/** One action: lifts first, then a swap, then the tiles along `path`, then the way to `to`. */
export function typedDraft(view: SeatView, typed: TypedTrack): TrackDraft | TypedFault {
  const { seat } = view;
  const { to, from, preference } = typed;
  const draft = spelledOut(view, typed);
  if ("code" in draft || !to) return draft;

  const laid = laidOut(view, draft);
  const refusal = from && checkStart(laid, from);
  if (refusal) return { code: "illegal", refusal };
  const wasLinked = isLinked(view, to, seat);
  if (!wasLinked && isLinked(laid, to, seat)) return draft;
  if (wasLinked && !from && !openEndOf(view, draft)) return { code: "already-linked", city: to };
  const routed = routedTo(view, draft, { to, preference, from });
  if (!routed) return draft.steps.length > 0 ? draft : { code: "no-route", city: to };
  return stepsNow(view, routed).length > 0 ? routed : must(faultIn(view, routed.steps));
}

/** A typed action is made at once, unless it lifts or swaps tiles that were not asked for, or loses any for good. */
export function mustBeSeen({ now, unused, endings }: TrackPreview, { lift = 0, swap, path }: TypedTrack): boolean {
  const turnsAside = !swap && !path && now.some((step) => "swap" in step);
  const lifts = count(now, (step) => "lift" in step);
  return turnsAside || lifts > lift || (endings.final && (lifts > 0 || unused));
}

/** Why no link of the seat can start from a city. That of its unfinished link will do. */
export function checkStart(view: SeatView, city: Hex): Refusal | undefined {
  const { unfinished } = companyOf(view, view.seat);
  const openEnd = unfinished.at(-1);
  if (unfinished[0]?.from === city) return undefined;
  if (openEnd) return { code: "extend-unfinished", hex: openEnd.to, from: openEnd.hex };
  return hasLink(view, view.seat) && !isLinked(view, city, view.seat) ? { code: "start-on-network", city } : undefined;
}

/** The placements that were named one by one. */
function spelledOut(view: SeatView, { lift = 0, swap, path, from, to }: TypedTrack): TrackDraft | TypedFault {
  let steps: Placement[] = [];
  const changes = [
    ...range(lift).map(() => (hex: Hex) => ({ lift: hex })),
    ...(swap ? [(hex: Hex) => ({ swap: hex, to: swap })] : []),
  ];
  for (const change of changes) {
    const openEnd = openEndOf(view, byHand(steps));
    if (!openEnd) return { code: "illegal", refusal: { code: "no-unfinished-link" } };
    steps = [...steps, change(openEnd.hex)];
    const fault = faultIn(view, steps);
    if (fault) return fault;
  }
  if (path) {
    const laid = laidOut(view, byHand(steps));
    const begins = from && !to && path[0] !== from && !openEndOf(view, byHand(steps));
    const tiles = tilesAlong(laid, begins ? [from, ...path] : path);
    if (tiles.length === 0) return { code: "path-short" };
    steps = [...steps, ...tiles];
  }
  if (steps.length > view.rules.placementsPerAction) return { code: "too-many-placements", placements: steps.length };
  return faultIn(view, steps) ?? byHand(steps);
}

/**
 * The tiles along a path. It runs from a city, or from the open end, to the hex that the last tile points at.
 * With an unfinished link it may leave out the open end, or repeat tiles that are already laid.
 */
function tilesAlong(view: SeatView, path: readonly Hex[]): Lay[] {
  const { unfinished } = companyOf(view, view.seat);
  const openEnd = unfinished.at(-1);
  let hexes = path;
  if (openEnd) {
    const laid = [must(unfinished[0]).from, ...unfinished.map(({ hex }) => hex)];
    const repeated = path.indexOf(openEnd.hex) + 1;
    const repeats = repeated > 0 && path.slice(0, repeated).join() === laid.slice(-repeated).join();
    const onward = repeats ? path.slice(repeated) : path;
    if (onward[0] === openEnd.to) hexes = [openEnd.hex, ...onward];
  }
  return hexes
    .slice(1, -1)
    .flatMap((hex, n) => (view.tiles[hex] ? [] : [{ lay: hex, from: must(hexes[n]), to: must(hexes[n + 2]) }]));
}

/** The engine's refusal, and where money is the trouble, what would work. */
function faultIn(view: SeatView, steps: readonly Placement[]): TypedFault | undefined {
  let position = view;
  for (const step of steps) {
    const placed = place(position, view.seat, step);
    if (!placed.ok) {
      const { refusal } = placed;
      const instead = refusal.code === "track-too-dear" && "lay" in step ? cheaperWay(position, step.from) : undefined;
      return { code: "illegal", refusal, instead };
    }
    position = placed.position;
  }
  return undefined;
}

function cheaperWay(view: SeatView, from: Hex): CheaperWay | undefined {
  const { seat } = view;
  const swapped = [...legalPlacements(view, seat)].flatMap((step) => {
    const placed = "swap" in step && place(view, seat, step);
    return placed && placed.ok ? [placed.position] : [];
  });
  const ways = [view, ...swapped].flatMap((position) =>
    [...legalPlacements(position, seat)].flatMap((step): CheaperWay[] => {
      const placed = "lay" in step && step.from === from && placeAll(position, seat, [step]);
      if (!placed || !placed.ok) return [];
      return [{ hex: step.lay, money: companyOf(view, seat).money - companyOf(placed.position, seat).money }];
    }),
  );
  return maxBy(ways, ({ money }) => -money);
}
