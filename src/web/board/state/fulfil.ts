import { boardOf, placeOf } from "../../../engine/board.ts";
import { factoryAt } from "../../../engine/game.ts";
import { count, must } from "../../../engine/lists.ts";
import { BANK, type Delivery } from "../../../engine/move.ts";
import type { SeatView } from "../../../engine/view.ts";
import type { Contract, Hex } from "../../../engine/vocabulary.ts";
import { cheapestDeliveries, choicesFor, type DeliveryPlan } from "../../../planning/deliveries.ts";
import { type Leg, onwardLegs } from "../../../planning/detours.ts";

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

export function fulfilling(contract: Contract): FulfilDraft {
  return { kind: "fulfil", contract, chosen: contract.goods.map(() => undefined) };
}

export function planOf(view: SeatView, { contract, chosen }: FulfilDraft): DeliveryPlan {
  return cheapestDeliveries(view, view.seat, contract, undefined, chosen);
}

export function isSameDelivery(a: Delivery, b: Delivery | undefined): boolean {
  return a.from === b?.from && String(a.via ?? []) === String(b.via ?? []);
}

/** Fixes one good's delivery. If that overdraws the factory, an earlier choice of it is let go. */
export function withDelivery(view: SeatView, draft: FulfilDraft, slot: number, delivery: Delivery): FulfilDraft {
  const others = draft.chosen.with(slot, undefined);
  const stock = factoryAt(view, delivery.from)?.goods ?? 0;
  const overdrawn = count(others, (it) => it?.from === delivery.from) >= stock;
  const dropped = overdrawn ? others.findIndex((it) => it?.from === delivery.from) : -1;
  const chosen = others.map((it, n) => (n === dropped ? undefined : it));
  return { ...fulfilling(draft.contract), chosen: chosen.with(slot, delivery.from === BANK ? undefined : delivery) };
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

/** A tap on a factory takes one more good from it, or if no more can come from there, tries its next route. */
export function tapSource(view: SeatView, draft: FulfilDraft, hex: Hex): FulfilDraft | undefined {
  if (draft.detour) {
    const board = boardOf(view.map);
    const place = board.at.get(hex)?.place;
    const leg = legsOf(view, draft).find(
      ({ link, to }) => placeOf(board, to) === place || view.links[link]?.tiles.some((tile) => tile.hex === hex),
    );
    return leg && withLeg(view, draft, leg);
  }
  if (!suppliersOf(view, draft).includes(hex)) return undefined;
  const { good, goods } = must(factoryAt(view, hex));
  const { deliveries } = planOf(view, draft);
  const slots = [...draft.contract.goods.keys()].filter((n) => draft.contract.goods[n] === good);
  const [here, elsewhere] = [true, false].map((is) => slots.filter((n) => (deliveries[n]?.from === hex) === is));
  const another = elsewhere?.find((n) => !draft.chosen[n]) ?? elsewhere?.[0];
  const listed = slots.find((n) => n === draft.slot);
  const slot = must(listed ?? (must(here).length < goods ? another : undefined) ?? here?.[0]);
  const routes = choicesFor(view, draft.contract, slot).filter(({ from }) => from === hex);
  const next = routes.findIndex((route) => isSameDelivery(route, deliveries[slot])) + 1;
  // Goods that already come from here stay here, or the cheapest plan would shift them away.
  const chosen = draft.chosen.map((it, n) => (here?.includes(n) ? deliveries[n] : it));
  return withDelivery(view, { ...draft, chosen }, slot, must(routes[next % routes.length]));
}
