import { checkFactorySite } from "../../../engine/actions/factory.ts";
import { boardOf } from "../../../engine/board.ts";
import { BANK } from "../../../engine/move.ts";
import { isLinked } from "../../../engine/network.ts";
import type { Order } from "../../../engine/order.ts";
import type { SeatView } from "../../../engine/view.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { type FulfilDraft, fulfilling, planOf, tapSource } from "./fulfil.ts";
import {
  gripping,
  hasRoom,
  likeliestRoute,
  NO_TRACK,
  openEndOf,
  startsOf,
  stepBack,
  stepsNow,
  type TrackDraft,
  targetsOf,
  tipOf,
  tryLaying,
} from "./track.ts";

export interface FactoryDraft {
  readonly kind: "factory";
  readonly city?: Hex;
  readonly extra?: number;
}

/** A city that is only being looked at. */
export interface CityDraft {
  readonly kind: "city";
  readonly city: Hex;
}

/** An action that is being chosen. It is plain data, and nothing happens until it is confirmed. */
export type Draft = TrackDraft | FactoryDraft | FulfilDraft | CityDraft | { readonly kind: "draw" | "money" | "skip" };

/** The order that a draft stands for, once it is complete. The rules may still refuse it. */
export function orderOf(view: SeatView, draft: Draft): Order | undefined {
  const { seat } = view;
  switch (draft.kind) {
    case "track": {
      const steps = stepsNow(view, draft);
      // With no money for the first step, it is that step which the rules should explain.
      const asked = steps.length > 0 ? steps : draft.steps.slice(0, 1);
      return asked.length > 0 ? { seat, do: "track", steps: asked } : undefined;
    }
    case "factory": {
      const { city, extra } = draft;
      return city === undefined ? undefined : { seat, do: "factory", city, ...(extra && { extra }) };
    }
    case "fulfil":
      if (draft.detour) return undefined;
      return { seat, do: "fulfil", contract: draft.contract.id, goods: planOf(view, draft).deliveries };
    case "city":
      return undefined;
    default:
      return { seat, do: draft.kind };
  }
}

/** What a tap on the map makes of the draft. */
export function tapHex(view: SeatView, draft: Draft | null, hex: Hex): Draft | null {
  const isCity = Object.hasOwn(view.map.cities, hex);
  if (draft?.kind === "fulfil") {
    const changed = tapSource(view, draft, hex);
    if (changed || draft.detour) return changed ?? draft;
  }
  if (draft?.kind === "track") {
    const changed = tapWithTrack(view, draft, hex);
    if (changed) return changed;
    if (draft.route?.to === hex) return null;
    // A near miss must not throw away track that was laid out by hand.
    if (!isCity && !draft.route && (draft.steps.length > 0 || draft.grip)) return draft;
  }
  if (draft && "city" in draft) {
    if (draft.city === hex) return null;
  } else if (draft?.kind === "factory" && isCity) return { kind: "factory", city: hex };
  return isCity ? tapCity(view, hex) : tapLand(view, hex);
}

/** A draft that was made on an earlier position, as far as it still makes sense. */
export function carriedOver(view: SeatView, draft: Draft): Draft | null {
  // "Try it out" may turn into Confirm under the finger, and a draw could not be undone.
  if (draft.kind === "draw") return null;
  if (draft.kind === "fulfil") {
    return view.hand.some(({ id }) => id === draft.contract.id) ? fulfilling(draft.contract) : null;
  }
  return draft.kind === "track" && !tryLaying(view, draft.steps) ? null : draft;
}

function tapCity(view: SeatView, city: Hex): Draft {
  const { seat, turn } = view;
  const bonus = turn.seat === seat ? turn.bonus : null;
  if (bonus === "factory") return { kind: "factory", city };
  const ours = isLinked(view, city, seat);
  if (ours && bonus !== "track" && !checkFactorySite(view, seat, city)) return { kind: "factory", city };
  if (startsOf(view, NO_TRACK).includes(city)) return gripping(NO_TRACK, { city });
  return (ours ? undefined : likeliestRoute(view, NO_TRACK, city)) ?? { kind: "city", city };
}

function tapLand(view: SeatView, hex: Hex): Draft | null {
  const end = openEndOf(view, NO_TRACK);
  if (end) return end.hex === hex || end.to === hex ? NO_TRACK : null;
  const starts = startsOf(view, NO_TRACK);
  const beside = boardOf(view.map).at.get(hex)?.neighbours ?? [];
  const firsts = beside.flatMap((cell) =>
    cell && starts.includes(cell.hex) ? targetsOf(view, gripping(NO_TRACK, { city: cell.hex })) : [],
  );
  return firsts.find((target) => target.hex === hex)?.draft ?? null;
}

function tapWithTrack(view: SeatView, draft: TrackDraft, hex: Hex): TrackDraft | undefined {
  const target = showsTargets(view, draft) ? targetsOf(view, draft).find((it) => it.hex === hex) : undefined;
  if (target) return target.draft;
  if (draft.grip && tipOf(view, draft) === hex) return stepBack(draft);
  if (!Object.hasOwn(view.map.cities, hex)) return undefined;

  const base = draft.route && !hasRoom(view, draft) ? draft.route.after : draft;
  if (draft.route?.to === hex) return undefined;
  const ours = isLinked(tryLaying(view, base.steps) ?? view, hex, view.seat);
  const mayStart = hasRoom(view, base) && startsOf(view, base).includes(hex);
  if (base.steps.length === 0 && ours && (base !== draft || base.grip) && !checkFactorySite(view, view.seat, hex)) {
    return undefined;
  }
  if (mayStart && (ours || !base.grip)) return gripping(base, { city: hex });
  return likeliestRoute(view, base, hex);
}

/** A planned route that fills the action is not added to by hand. */
export function showsTargets(view: SeatView, draft: TrackDraft): boolean {
  return !draft.route || hasRoom(view, draft);
}

/** The draft that stands for an order, as a hint or a lesson gives it. */
export function draftOf(view: SeatView, order: Order): Draft | null {
  switch (order.do) {
    case "track":
      return { kind: "track", steps: order.steps };
    case "factory":
      return { kind: "factory", city: order.city, extra: order.extra };
    case "fulfil": {
      const contract = view.hand.find(({ id }) => id === order.contract);
      const chosen = order.goods.map((delivery) => (delivery.from === BANK ? undefined : delivery));
      return contract ? { ...fulfilling(contract), chosen } : null;
    }
    case "turn-up":
      return null;
    default:
      return { kind: order.do };
  }
}
