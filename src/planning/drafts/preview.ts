import { billFor } from "../../engine/actions/fulfil.ts";
import { applyOrder } from "../../engine/blind.ts";
import type { Bill } from "../../engine/event.ts";
import { companyOf, type Link } from "../../engine/game.ts";
import { count, must } from "../../engine/lists.ts";
import type { Delivery, Placement } from "../../engine/move.ts";
import { isLinked } from "../../engine/network.ts";
import type { Refusal } from "../../engine/outcome.ts";
import { worthOf } from "../../engine/score.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Colour, Good, Hex, Seat } from "../../engine/vocabulary.ts";
import { type Effects, effectsOf } from "../effects.ts";
import { type Endings, endingsOf } from "../endings.ts";
import { legalPlacements } from "../options.ts";
import { asMover } from "../rehearsal.ts";
import { type FulfilDraft, planOf } from "./delivery.ts";
import { type Decision, type Draft, decisionOf, type FactoryDraft } from "./draft.ts";
import { byHand, type Extent, extentOf, hasRoom, laidOut, priceOf, stepsNow, type TrackDraft } from "./track.ts";

// All that a player is told before confirming a draft. Off turn, it is worked out as if they were to move now.

/** What holds for a draft of any kind, by the engine's own step. */
export interface Verdict {
  /** What Confirm sends. There is none while the draft is incomplete or refused. */
  readonly decision?: Decision;
  readonly refusal?: Refusal;
  /** The view after the move, or as it is if there is no move. */
  readonly after: SeatView;
  /** The money that the player then has. */
  readonly left: number;
  readonly endings: Endings;
}

export interface TrackPreview extends Verdict {
  readonly kind: "track";
  readonly draft: TrackDraft;
  /** The placements of this action, what they cost, and the links that they finish. */
  readonly now: readonly Placement[];
  readonly price: number;
  readonly finished: readonly Link[];
  /** The placements that are left for later, and how many actions they take. */
  readonly rest: readonly Placement[];
  readonly laterActions: number;
  /** Of the whole draft, as are `lifted` and `effects`. */
  readonly extent: Extent;
  readonly lifted: readonly Hex[];
  readonly effects: Effects;
  /** The action makes fewer placements than it could, and the others are lost. */
  readonly unused: boolean;
  /** One of those could still be added to the draft. */
  readonly mayAdd: boolean;
  /** The money pays for this action, and not for the rest. */
  readonly short: boolean;
}

export interface FactoryPreview extends Verdict {
  readonly kind: "factory";
  readonly draft: FactoryDraft;
  /** There is none until a city has been chosen on which a factory can be built. */
  readonly site?: Site;
}

export interface Site {
  readonly city: Hex;
  readonly good: Colour;
  readonly goods: number;
  /** What the factory scores once it is emptied. */
  readonly points: number;
  readonly onNetwork: boolean;
  readonly effects: Effects;
  /** For a bonus factory, each number of goods that it may get. Otherwise empty. */
  readonly sizes: readonly { readonly goods: number; readonly draft: FactoryDraft }[];
}

export interface FulfilPreview extends Verdict {
  readonly kind: "fulfil";
  readonly draft: FulfilDraft;
  /** For each good of the card, how it comes and what that costs. */
  readonly goods: readonly { readonly good: Good; readonly delivery: Delivery; readonly bill: Bill }[];
  readonly bill: Bill;
  /** The factories that lose their last good, and what each then scores for its owner. */
  readonly emptied: readonly { readonly city: Hex; readonly seat: Seat; readonly points: number }[];
}

export type Preview =
  TrackPreview | FactoryPreview | FulfilPreview | (Verdict & { readonly kind: "draw" | "money" | "skip" | "city" });

export function previewOf(view: SeatView, draft: Draft): Preview {
  switch (draft.kind) {
    case "track":
      return previewTrack(view, draft);
    case "factory":
      return previewFactory(view, draft);
    case "fulfil":
      return previewFulfil(view, draft);
    default:
      return { kind: draft.kind, ...verdictOn(view, draft) };
  }
}

export function previewTrack(view: SeatView, draft: TrackDraft): TrackPreview {
  const { seat } = view;
  const { steps } = draft;
  const verdict = verdictOn(view, draft);
  const now = stepsNow(view, draft);
  const rest = steps.slice(now.length);
  const extent = extentOf(view, steps, priceOf(view, draft));
  const unused = now.length > 0 && hasRoom(view, byHand(now));
  return {
    kind: "track",
    draft,
    ...verdict,
    now,
    price: priceOf(view, byHand(now)),
    finished: laidOut(view, byHand(now)).links.slice(view.links.length),
    rest,
    laterActions: extentOf(view, rest, 0).actions,
    extent,
    lifted: steps.flatMap((step) => ("lift" in step ? [step.lift] : [])),
    effects: effectsOf(view, laidOut(view, draft)),
    unused,
    mayAdd: unused && rest.length === 0 && !legalPlacements(verdict.after, seat).next().done,
    short: now.length > 0 && extent.price > companyOf(view, seat).money,
  };
}

export function previewFactory(view: SeatView, draft: FactoryDraft): FactoryPreview {
  const verdict = verdictOn(view, draft);
  const built = verdict.after.factories[view.factories.length];
  if (!built) return { kind: "factory", draft, ...verdict };
  const { city, good, goods } = built;
  const extras = asMover(view).turn.bonus === "factory" ? [-1, 0, 1] : [];
  const site = {
    city,
    good,
    goods,
    points: worthOf(view, good),
    onNetwork: isLinked(view, city, view.seat),
    effects: effectsOf(view, verdict.after),
    sizes: extras.map((extra) => ({ goods: view.rules.goodsPerFactory + extra, draft: { ...draft, extra } })),
  };
  return { kind: "factory", draft, ...verdict, site };
}

export function previewFulfil(view: SeatView, draft: FulfilDraft): FulfilPreview {
  const { contract } = draft;
  const { deliveries, bill } = planOf(view, draft);
  const goods = deliveries.map((delivery, slot) => ({
    good: must(contract.goods[slot]),
    delivery,
    bill: billFor(view, view.seat, [delivery]),
  }));
  const emptied = view.factories
    .filter((factory) => factory.goods > 0 && count(deliveries, ({ from }) => from === factory.city) === factory.goods)
    .map(({ city, seat, good }) => ({ city, seat, points: worthOf(view, good) }));
  const endings = endingsOf(asMover(view), { contract, price: bill.total });
  return { kind: "fulfil", draft, ...verdictOn(view, draft), endings, goods, bill, emptied };
}

/** Whether a button may make the move unseen: it can be undone, and lifts and wastes nothing. */
export function isHarmless(preview: Preview): boolean {
  const loses = preview.kind === "track" && (preview.unused || preview.lifted.length > 0);
  return preview.decision !== undefined && !preview.endings.final && preview.kind !== "draw" && !loses;
}

function verdictOn(seen: SeatView, draft: Draft): Verdict {
  const view = asMover(seen);
  const decision = decisionOf(view, draft);
  const made = decision && applyOrder(view, decision.order);
  const after = made?.ok ? made.view : view;
  const facts = { after, left: companyOf(after, view.seat).money, endings: endingsOf(view) };
  if (!made) return facts;
  return made.ok ? { ...facts, decision } : { ...facts, refusal: made.refusal };
}
