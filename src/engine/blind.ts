import { rollCards } from "./actions/draw.ts";
import { apply } from "./apply.ts";
import type { Event } from "./event.ts";
import { type Game, handOf } from "./game.ts";
import { range } from "./lists.ts";
import type { Move } from "./move.ts";
import type { Order } from "./order.ts";
import type { Checked } from "./outcome.ts";
import { type PublicView, publicView, type SeatView } from "./view.ts";
import type { Contract, Seat } from "./vocabulary.ts";

// Runs the engine on a view, with a blank in place of each card that the view hides.

/** The table after an event, or undefined if the rules would not allow it. Events do not say when the coin moves. */
export function applyEvent(view: PublicView, event: Event): PublicView | undefined {
  let game = withBlanks(view);
  if (event.did === "turn-up") game = faceUp(game, event.lender, event.contract);
  if (event.did === "fulfil" && event.seat !== view.automa?.seat) game = faceUp(game, event.seat, event.contract);
  const outcome = apply(game, moveOf(game, event));
  return outcome.ok ? publicView(outcome.game) : undefined;
}

/** A seat's view after its own order. Cards that it draws are counted in `handSizes`, and stay out of `hand`. */
export function applyOrder(view: SeatView, order: Order): Checked<{ readonly view: SeatView; readonly event: Event }> {
  const { seat, hand } = view;
  const blank = withBlanks(view);
  const game = { ...blank, hands: blank.hands.with(seat, [...hand, ...handOf(blank, seat).slice(hand.length)]) };
  if (order.do === "turn-up") return { ok: false, refusal: { code: "automa-only" } };
  const outcome = apply(game, order.do === "draw" ? { ...order, cards: blanksDrawn(game, seat) } : order);
  if (!outcome.ok) return outcome;
  const kept = handOf(outcome.game, seat).filter((card) => hand.includes(card));
  return { ok: true, view: { ...publicView(outcome.game), seat, hand: kept }, event: outcome.event };
}

function withBlanks({ handSizes, deckSize, ...position }: PublicView): Game {
  let id = 0;
  const blanks = (size: number): Contract[] => range(size).map(() => ({ id: --id, goods: [], money: 0, points: 0 }));
  return { ...position, hands: handSizes.map(blanks), deck: blanks(deckSize), setAside: [] };
}

/** Turns the first blank of a hand, or with no seat of the deck, into a known card. */
function faceUp(game: Game, seat: Seat | null, card: Contract): Game {
  if (seat === null) return { ...game, deck: [card, ...game.deck.slice(1)] };
  return { ...game, hands: game.hands.with(seat, [card, ...handOf(game, seat).slice(1)]) };
}

function blanksDrawn(game: Game, seat: Seat): number[] {
  return rollCards(game, seat, () => 0);
}

function moveOf(game: Game, event: Event): Move {
  const { seat } = event;
  switch (event.did) {
    case "track":
      return { seat, do: "track", steps: event.steps };
    case "factory":
      return { seat, do: "factory", city: event.city, extra: event.goods - game.rules.goodsPerFactory };
    case "fulfil":
      return { seat, do: "fulfil", contract: event.contract.id, goods: event.deliveries };
    case "draw":
      return { seat, do: "draw", cards: blanksDrawn(game, seat) };
    case "turn-up":
      return { seat, do: "turn-up", card: event.contract.id };
    default:
      return { seat, do: event.did };
  }
}
