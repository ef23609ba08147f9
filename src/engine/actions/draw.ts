import { type Dice, pick } from "../dice.ts";
import { type Game, handOf } from "../game.ts";
import { maxBy, must, range, sum } from "../lists.ts";
import type { DrawMove } from "../move.ts";
import { type Outcome, refuse } from "../outcome.ts";
import type { Contract, Seat } from "../vocabulary.ts";

interface Taken {
  readonly game: Game;
  readonly contract: Contract;
  readonly lender: Seat | null;
}

export function drawContracts(game: Game, { seat, cards }: DrawMove): Outcome {
  const due = cardsDue(game, seat);
  if (due === 0) return refuse({ code: "nothing-to-draw" });
  if (cards.length !== due) return refuse({ code: "impossible-draw" });

  let after = game;
  const hand = [...handOf(game, seat)];
  const takenFrom: Seat[] = [];
  for (const id of cards) {
    const taken = takeCard(after, seat, id);
    if (!taken) return refuse({ code: "impossible-draw" });
    after = taken.game;
    hand.push(taken.contract);
    if (taken.lender !== null) takenFrom.push(taken.lender);
  }
  return {
    ok: true,
    game: { ...after, hands: after.hands.with(seat, hand) },
    event: { did: "draw", seat, cards: due, takenFrom },
  };
}

/** Rolls the cards that a seat would get: all it is due, or at most `most`. */
export function rollCards(game: Game, seat: Seat, dice: Dice, most = game.rules.cardsPerDraw): number[] {
  let after = game;
  return range(Math.min(most, cardsDue(game, seat))).map(() => {
    const { id } = after.deck[0] ?? pick(handOf(after, fullestHand(after, seat)), dice);
    after = must(takeCard(after, seat, id)).game;
    return id;
  });
}

export function cardsDue(game: Game, seat: Seat): number {
  const elsewhere = game.deck.length + sum(game.hands, (hand) => hand.length) - handOf(game, seat).length;
  return Math.min(game.rules.cardsPerDraw, elsewhere);
}

/** Takes a card off the deck, or with the deck empty out of the fullest hand, if the rules could have given that one. */
export function takeCard(game: Game, seat: Seat, id: number): Taken | undefined {
  const top = game.deck[0];
  if (top) {
    return top.id === id ? { game: { ...game, deck: game.deck.slice(1) }, contract: top, lender: null } : undefined;
  }
  const lender = fullestHand(game, seat);
  const hand = handOf(game, lender);
  const contract = hand.find((card) => card.id === id);
  const kept = hand.filter((card) => card !== contract);
  return contract && { game: { ...game, hands: game.hands.with(lender, kept) }, contract, lender };
}

function fullestHand(game: Game, seat: Seat): Seat {
  const seats = game.hands.length;
  const othersInOrder = range(seats - 1).map((n) => (seat + 1 + n) % seats);
  return must(maxBy(othersInOrder, (other) => handOf(game, other).length));
}
