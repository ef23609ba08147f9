import { isLinked } from "../../engine/network.ts";
import type { Order } from "../../engine/order.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import { type FulfilDraft, fulfilling, planOf } from "./delivery.ts";
import { headingOf, routedTo } from "./routes.ts";
import { byHand, checkSteps, type Heading, laidOut, stepsNow, type TrackDraft } from "./track.ts";

// A draft is a half-chosen move, as plain data. The panel, typed commands and the touch board all make theirs with
// the functions of this folder, and show what `preview.ts` says of it. Nothing happens until a draft is confirmed.

export interface FactoryDraft {
  readonly kind: "factory";
  readonly city?: Hex;
  /** For a bonus factory: one good more, or with -1 one fewer. */
  readonly extra?: number;
}

/** An action with nothing to choose. */
export interface SimpleDraft {
  readonly kind: "draw" | "money" | "skip";
}

/** A city that is only being looked at. */
export interface CityDraft {
  readonly kind: "city";
  readonly city: Hex;
}

export type Draft = TrackDraft | FactoryDraft | FulfilDraft | SimpleDraft | CityDraft;

/** A move that a player has chosen. */
export interface Decision {
  readonly order: Order;
  /** Where the track is meant to go, to be offered again next time. */
  readonly heading?: Heading;
}

/** The move that a draft stands for, once it is complete. The rules may still refuse it. */
export function decisionOf(view: SeatView, draft: Draft): Decision | undefined {
  const { seat } = view;
  switch (draft.kind) {
    case "track": {
      const now = stepsNow(view, draft);
      // With no money for the first step, it is that step which the rules should explain.
      const steps = now.length > 0 ? now : draft.steps.slice(0, 1);
      return steps.length > 0 ? { order: { seat, do: "track", steps }, heading: headingOf(view, draft) } : undefined;
    }
    case "factory": {
      const { city, extra } = draft;
      return city === undefined ? undefined : { order: { seat, do: "factory", city, ...(extra && { extra }) } };
    }
    case "fulfil":
      if (draft.detour) return undefined;
      return { order: { seat, do: "fulfil", contract: draft.contract.id, goods: planOf(view, draft).deliveries } };
    case "city":
      return undefined;
    default:
      return { order: { seat, do: draft.kind } };
  }
}

/** The draft that stands for a move, as a hint, a lesson or a try-out gives it. Null if it cannot be made here. */
export function draftOf(view: SeatView, order: Order, heading?: Partial<Heading>): Draft | null {
  switch (order.do) {
    case "track":
      return checkSteps(view, order.steps) ? null : boundFor(view, byHand(order.steps), heading);
    case "factory":
      return { kind: "factory", city: order.city, extra: order.extra ?? 0 };
    case "fulfil": {
      const contract = view.hand.find(({ id }) => id === order.contract);
      return contract ? fulfilling(contract, order.goods) : null;
    }
    case "turn-up":
      return null;
    default:
      return { kind: order.do };
  }
}

/** A draft that was made on an earlier position, as far as it still makes sense. */
export function carriedOver(view: SeatView, draft: Draft): Draft | null {
  if (draft.kind === "fulfil") {
    return view.hand.some(({ id }) => id === draft.contract.id) ? fulfilling(draft.contract) : null;
  }
  return draft.kind === "track" && checkSteps(view, draft.steps) ? null : draft;
}

/** With the rest of the way to a city, unless that would add to this action. */
function boundFor(view: SeatView, draft: TrackDraft, { to, preference }: Partial<Heading> = {}): TrackDraft {
  if (!to || isLinked(laidOut(view, draft), to, view.seat)) return draft;
  const routed = routedTo(view, draft, { to, preference });
  return routed && stepsNow(view, routed).length === draft.steps.length ? routed : draft;
}
