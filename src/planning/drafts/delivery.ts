import { billFor } from "../../engine/actions/fulfil.ts";
import { boardOf, placeOf } from "../../engine/board.ts";
import type { Bill } from "../../engine/event.ts";
import { factoryAt } from "../../engine/game.ts";
import { must } from "../../engine/lists.ts";
import { BANK, type Delivery } from "../../engine/move.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Contract, Hex } from "../../engine/vocabulary.ts";
import { cheapestDeliveries, choicesFor, type DeliveryPlan, deliveryChoices } from "../deliveries.ts";
import { type Leg, onwardLegs } from "../detours.ts";

/** A contract whose goods are being chosen. */
export interface FulfilDraft {
  readonly kind: "fulfil";
  readonly contract: Contract;
  /** The deliveries that the player fixed, by the good's place on the card. The rest are the cheapest. */
  readonly chosen: readonly (Delivery | undefined)[];
  /** The good whose sources are listed. */
  readonly slot?: number;
  /** That good's route so far, while it is being picked link by link. */
  readonly detour?: Delivery;
}

/** One way to bring a good, and the draft that takes it. */
export interface SourceOffer {
  readonly delivery: Delivery;
  readonly bill: Bill;
  readonly draft: FulfilDraft;
  /** It is the way that the good comes now. */
  readonly current: boolean;
}

export function fulfilling(contract: Contract, chosen: FulfilDraft["chosen"] = []): FulfilDraft {
  return { kind: "fulfil", contract, chosen: contract.goods.map((_, slot) => chosen[slot]) };
}

export function planOf(view: SeatView, { contract, chosen }: FulfilDraft): DeliveryPlan {
  return cheapestDeliveries(view, view.seat, contract, undefined, chosen);
}

export function isSameDelivery(a: Delivery, b: Delivery | undefined): boolean {
  return a.from === b?.from && String(a.via ?? []) === String(b.via ?? []);
}

/** Changes how one good comes, and leaves the others as they are. */
export function withDelivery(view: SeatView, draft: FulfilDraft, slot: number, delivery: Delivery): FulfilDraft {
  const wanted = planOf(view, draft).deliveries.with(slot, delivery);
  const changed = fulfilling(draft.contract, draft.chosen.with(slot, fixed(delivery)));
  // The source that was given up may be the cheapest for another good, which would then move there.
  const holds = planOf(view, changed).deliveries.every((it, n) => isSameDelivery(it, wanted[n]));
  return holds ? changed : fulfilling(draft.contract, wanted.map(fixed));
}

/** Every way to bring one good that the other goods leave open, cheapest first. */
export function sourceOffers(view: SeatView, draft: FulfilDraft, slot: number): SourceOffer[] {
  const { deliveries } = planOf(view, draft);
  const now = must(deliveries[slot]);
  const listed = deliveryChoices(view, view.seat, draft.contract, deliveries, slot);
  // A route that was picked link by link may be too roundabout to be listed.
  return (listed.some((it) => isSameDelivery(it, now)) ? listed : [now, ...listed]).map((delivery) => ({
    delivery,
    bill: billFor(view, view.seat, [delivery]),
    draft: withDelivery(view, draft, slot, delivery),
    current: isSameDelivery(delivery, now),
  }));
}

/** The factories that could supply any of the card's goods. */
export function suppliersOf(view: SeatView, { contract }: FulfilDraft): Hex[] {
  const cities = contract.goods.flatMap((_, slot) => choicesFor(view, contract, slot).map(({ from }) => from));
  return [...new Set(cities)].filter((city) => city !== BANK);
}

export function legsOf(view: SeatView, { detour }: FulfilDraft): Leg[] {
  return detour ? onwardLegs(view, view.seat, detour) : [];
}

export function withLeg(view: SeatView, draft: FulfilDraft, { link }: Leg): FulfilDraft {
  const { from, via = [] } = must(draft.detour);
  const longer = { ...draft, detour: { from, via: [...via, link] } };
  return legsOf(view, longer).length > 0 ? longer : withDelivery(view, draft, must(draft.slot), longer.detour);
}

/** While a route is picked link by link: a tap on a link, or on the city at its far end, takes it. */
export function tapLeg(view: SeatView, draft: FulfilDraft, hex: Hex): FulfilDraft | undefined {
  const board = boardOf(view.map);
  const place = board.at.get(hex)?.place;
  const leg = legsOf(view, draft).find(
    ({ link, to }) => placeOf(board, to) === place || view.links[link]?.tiles.some((tile) => tile.hex === hex),
  );
  return leg && withLeg(view, draft, leg);
}

/** A tap on a factory takes one more good from it, or if no more can come from there, tries its next route. */
export function tapSource(view: SeatView, draft: FulfilDraft, hex: Hex): FulfilDraft | undefined {
  if (!suppliersOf(view, draft).includes(hex)) return undefined;
  const { good, goods: stock } = must(factoryAt(view, hex));
  const { deliveries } = planOf(view, draft);
  const slots = [...draft.contract.goods.keys()].filter((n) => draft.contract.goods[n] === good);
  const fromHere = slots.filter((n) => deliveries[n]?.from === hex);
  const fromElsewhere = slots.filter((n) => deliveries[n]?.from !== hex);
  const movable = fromHere.length < stock ? fromElsewhere : [];
  // The good whose sources are listed goes first, then one that the player has not chosen for.
  const listed = [...movable, ...fromHere].find((n) => n === draft.slot);
  const slot = must(listed ?? movable.find((n) => !draft.chosen[n]) ?? movable[0] ?? fromHere[0]);
  const routes = sourceOffers(view, draft, slot).filter(({ delivery }) => delivery.from === hex);
  return routes[(routes.findIndex(({ current }) => current) + 1) % routes.length]?.draft;
}

/** The bank is never chosen. It sells what no factory can deliver. */
function fixed(delivery: Delivery): Delivery | undefined {
  return delivery.from === BANK ? undefined : delivery;
}
