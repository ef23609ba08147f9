import type { Seat } from "../../engine/vocabulary.ts";
import { bringGoods } from "./goods.ts";
import { NOBODY } from "./layout.ts";
import { add, type State, UNSEEN } from "./state.ts";
import { beginLink, extendLink } from "./track.ts";

/**
 * A kind in the low bits, and above them a path, a card or a town. A track action with placements left over is several
 * of these: the next begins another link, or passes.
 */
export type Action = number;

export const KIND = { begin: 0, extend: 1, factory: 2, fulfil: 3, draw: 4, money: 5, pass: 6 } as const;

/** `variant` is a factory's extra goods, or 1 to fulfil for points rather than at the lowest price. */
export function actionOf(kind: number, subject = 0, variant = 0): Action {
  return (subject << 5) | ((variant + 1) << 3) | kind;
}

export const kindOf = (action: Action): number => action & 7;
export const variantOf = (action: Action): number => ((action >> 3) & 3) - 1;
export const subjectOf = (action: Action): number => action >> 5;

/** Takes an action for the seat to move. Cards that it draws stay unseen until `lookAtHand`. */
export function play(state: State, action: Action): void {
  const { seat, layout } = state;
  const kind = kindOf(action);
  const subject = subjectOf(action);
  const placements = state.placements();
  if (!state.bonus && state.placementsLeft === 0) state.actionsLeft--;
  state.bonus = 0;
  state.placementsLeft = 0;
  if (kind === KIND.begin) {
    beginLink(state, seat, subject, placements);
    state.placementsLeft = extendLink(state, seat, placements);
  } else if (kind === KIND.extend) {
    add(state.money, seat, -(state.owed[seat] ?? 0));
    state.owed[seat] = 0;
    state.placementsLeft = extendLink(state, seat, placements);
  } else if (kind === KIND.factory) {
    state.owner[subject] = seat;
    state.goods[subject] = layout.rules.goodsPerFactory + variantOf(action);
    add(state.factoriesLeft, seat, -1);
  } else if (kind === KIND.fulfil) fulfil(state, seat, subject, variantOf(action) === 1);
  else if (kind === KIND.draw) draw(state, seat);
  else if (kind === KIND.money) add(state.money, seat, layout.rules.moneyPerAction);
  if (state.actionsLeft === 0 && !state.bonus && state.placementsLeft === 0) passTurn(state);
}

/** Turns a seat's unseen cards into the next ones of `pile`. */
export function lookAtHand(state: State, seat: Seat, pile: readonly number[]): void {
  const { hands, held, known } = state;
  const base = seat * state.layout.mostCards;
  for (let slot = known[seat] ?? 0; slot < (held[seat] ?? 0); slot++) {
    if (hands[base + slot] !== UNSEEN) continue;
    // The pile comes round again only for the Automa, whose cards go back under the deck.
    if (pile.length > 0) hands[base + slot] = pile[state.dealt++ % pile.length] ?? UNSEEN;
    else held[seat] = slot;
  }
  known[seat] = held[seat] ?? 0;
}

/** Who gives a card when the deck is empty. */
export function lenderTo({ layout: { seats, automa }, held }: State, seat: Seat): Seat {
  let lender = NOBODY;
  let most = 0;
  for (let n = 1; n < seats; n++) {
    const other = (seat + n) % seats;
    if (other === automa || (held[other] ?? 0) <= most) continue;
    lender = other;
    most = held[other] ?? 0;
  }
  return lender;
}

function fulfil(state: State, seat: Seat, card: number, forPoints: boolean): void {
  const { layout, hands } = state;
  bringGoods(state, seat, card, forPoints);
  add(state.money, seat, layout.cardMoney[card] ?? 0);
  add(state.points, seat, layout.cardPoints[card] ?? 0);
  add(state.fulfilled, seat, 1);
  state.bonus = layout.cardBonus[card] ?? 0;

  const base = seat * layout.mostCards;
  add(state.known, seat, -1);
  const last = base + (state.known[seat] ?? 0);
  for (let slot = base; slot < last; slot++) if (hands[slot] === card) hands[slot] = hands[last] ?? UNSEEN;
  hands[last] = UNSEEN;
  // The Automa is modelled as a player whose hand fills up again at no cost.
  if (seat === layout.automa) state.deckSize = Math.max(0, state.deckSize - 1);
  else add(state.held, seat, -1);
}

function draw(state: State, seat: Seat): void {
  const { hands, held, known, layout } = state;
  for (let n = 0; n < layout.rules.cardsPerDraw; n++) {
    let card = UNSEEN;
    if (state.deckSize > 0) state.deckSize--;
    else {
      const lender = lenderTo(state, seat);
      if (lender === NOBODY) return;
      add(held, lender, -1);
      const slot = lender * layout.mostCards + (held[lender] ?? 0);
      known[lender] = Math.min(known[lender] ?? 0, held[lender] ?? 0);
      card = hands[slot] ?? UNSEEN;
      hands[slot] = UNSEEN;
    }
    hands[seat * layout.mostCards + (held[seat] ?? 0)] = card;
    add(held, seat, 1);
  }
}

function passTurn(state: State): void {
  const { seats, rules, cutOff } = state.layout;
  state.actionsLeft = rules.actionsPerTurn;
  state.seat = (state.seat + 1) % seats;
  if (state.seat > 0) return;
  state.over = state.round >= cutOff;
  for (let seat = 0; seat < seats; seat++) if ((state.fulfilled[seat] ?? 0) >= rules.contractsToEnd) state.over = true;
  if (!state.over) state.round++;
}
