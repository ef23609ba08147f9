import { boardOf, cellAt, placeOf } from "../../engine/board.ts";
import { maxBy, must } from "../../engine/lists.ts";
import { scoresOf } from "../../engine/score.ts";
import type { PublicView, SeatView } from "../../engine/view.ts";
import type { Contract, Seat } from "../../engine/vocabulary.ts";
import { groundOf } from "../../planning/ground.ts";
import { BONUS, type Layout, layoutOf, NOBODY, PURPLE } from "./layout.ts";
import { FAR } from "./paths.ts";
import { add, ONE_TRACK, State, UNREACHED, UNSEEN } from "./state.ts";
import { addLink, aim, approach, priceOfPath } from "./track.ts";

/** A position in the model, and the cards that it does not show. */
export interface Model {
  readonly state: State;
  readonly unseen: readonly number[];
}

/** What one seat can see. */
export function modelOf(view: SeatView, contracts: readonly Contract[]): Model {
  const hands = view.companies.map((_, seat) => (seat === view.seat ? view.hand : []));
  return modelWith(layoutOf(view, contracts, view.seat), view, hands);
}

/** `hands` are the cards that are known; the rest of each hand is unseen. */
export function modelWith(layout: Layout, view: PublicView, hands: readonly (readonly Contract[])[]): Model {
  const state = new State(layout);
  const { round, seat, actionsLeft, bonus } = view.turn;
  Object.assign(state, { round, seat: seat ?? 0, actionsLeft, over: view.over, deckSize: view.deckSize });
  state.bonus = bonus ? BONUS[bonus] : 0;
  readBoard(state, view);

  const cards = new Map(layout.contracts.map(({ id }, card) => [id, card]));
  const scores = scoresOf(view);
  state.hands.fill(UNSEEN);
  for (const [n, { money, fulfilled, unfinished }] of view.companies.entries()) {
    const hand = must(hands[n]);
    state.money[n] = money;
    state.points[n] = must(scores[n]).total - must(scores[n]).money;
    state.fulfilled[n] = fulfilled.length;
    // The Automa has no hand, but turns up a card for each action.
    state.held[n] = n === layout.automa ? view.rules.actionsPerTurn : must(view.handSizes[n]);
    state.known[n] = hand.length;
    state.hands.set(
      hand.map(({ id }) => must(cards.get(id), "contract")),
      n * layout.mostCards,
    );
    if (unfinished.length > 0) guessHeading(state, n);
  }
  for (const { id } of [...hands.flat(), ...view.companies.flatMap(({ fulfilled }) => fulfilled)]) cards.delete(id);
  return { state, unseen: [...cards.values()] };
}

function readBoard(state: State, view: PublicView): void {
  const board = boardOf(view.map);
  state.hops.fill(UNREACHED);
  state.distance.fill(FAR);
  state.owner.fill(NOBODY);
  state.trainsLeft.fill(view.rules.trains);
  state.factoriesLeft.fill(view.rules.factories);
  for (const link of view.links) {
    const from = placeOf(board, link.from).index;
    const to = placeOf(board, link.to).index;
    addLink(state, link.seat, from, to);
    approach(state, link.seat, from);
    approach(state, link.seat, to);
  }
  for (const { seat, city, goods } of view.factories) {
    const town = state.layout.hexes.indexOf(city);
    state.owner[town] = seat;
    state.goods[town] = goods;
    add(state.factoriesLeft, seat, -1);
  }
  state.ground.set(groundOf(view).usedEdges);
  const tiles = [...view.links.flatMap((link) => link.tiles), ...view.companies.flatMap((it) => it.unfinished)];
  for (const { hex } of tiles) add(state.ground, cellAt(board, hex).index, ONE_TRACK);
}

/** Takes an unfinished link to be going to the nearest place with something to offer. */
function guessHeading(state: State, seat: Seat): void {
  const { paths, onward, placeOf: places, colourOf } = state.layout;
  const priceOf = (index: number): number => priceOfPath(state, must(paths[index]), Infinity);
  const likeliest = maxBy(must(onward[seat]), (index) => {
    const { to, cells } = must(paths[index]);
    const lure = places.some(
      (place, town) => place === to && (colourOf[town] === PURPLE || state.owner[town] === NOBODY),
    );
    return (lure ? 3 : 0) - 2 * cells.length - priceOf(index);
  });
  state.undecided[seat] = 1;
  if (likeliest === undefined) return;
  aim(state, seat, likeliest);
  state.owed[seat] = priceOf(likeliest);
}
