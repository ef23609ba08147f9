import { must } from "../../engine/lists.ts";
import { BALANCED } from "../roads.ts";
import { Prices } from "./goods.ts";
import { BONUS, NOBODY, PURPLE } from "./layout.ts";
import { type Action, actionOf, KIND, lenderTo } from "./play.ts";
import type { State } from "./state.ts";
import { BLOCKED, priceOfPath } from "./track.ts";

/** A path that the seat cannot pay for to its end is offered only if no other leads there. */
const BEYOND_MEANS = 100;
/** On a map with more places than this, only some are tried as the start of a first link. */
const MOST_STARTS = 36;
const prices = new Prices();

/** What the seat to move can do, with one path to each place. There is always something. */
export function optionsIn(state: State): Action[] {
  const { seat, bonus, layout } = state;
  const layingOn = state.placementsLeft > 0;
  const free = !bonus && !layingOn;
  const options = [actionOf(free ? KIND.money : KIND.pass)];
  if (free && (state.networkSize[seat] ?? 0) > 0) addContracts(state, options);
  if (free || bonus === BONUS.factory) addFactories(state, options);
  if (free || layingOn || bonus === BONUS.track) addTrack(state, options);
  if ((free || bonus === BONUS.draw) && seat !== layout.automa) {
    const room = (state.held[seat] ?? 0) + layout.rules.cardsPerDraw <= layout.mostCards;
    if (room && (state.deckSize > 0 || lenderTo(state, seat) !== NOBODY)) options.push(actionOf(KIND.draw));
  }
  return options;
}

function addContracts(state: State, options: Action[]): void {
  const { seat, layout } = state;
  prices.update(state, seat);
  for (let slot = 0; slot < (state.known[seat] ?? 0); slot++) {
    const card = state.hands[seat * layout.mostCards + slot] ?? 0;
    if (prices.ofCard(layout.needs, card) <= (state.money[seat] ?? 0)) options.push(actionOf(KIND.fulfil, card));
  }
}

function addFactories({ seat, layout, bonus, owner, holders, factoriesLeft }: State, options: Action[]): void {
  if (factoriesLeft[seat] === 0) return;
  for (let town = 0; town < (layout.firstTown[PURPLE] ?? 0); town++) {
    if (owner[town] !== NOBODY || holders[layout.placeOf[town] ?? 0] === 0) continue;
    options.push(actionOf(KIND.factory, town));
    if (bonus) options.push(actionOf(KIND.factory, town, 1), actionOf(KIND.factory, town, -1));
  }
}

function addTrack(state: State, options: Action[]): void {
  const { seat, layout, holders } = state;
  const money = state.money[seat] ?? 0;
  const placements = state.placements();
  if ((state.tilesLeft[seat] ?? 0) > 0 && !state.undecided[seat]) {
    if ((state.owed[seat] ?? 0) <= money) options.push(actionOf(KIND.extend));
    return;
  }
  // The best path so far to each place, as its cost and its index.
  const ends: number[] = [];
  const costs: number[] = [];
  const best: number[] = [];
  const consider = (indices: readonly number[], beyond: number): void => {
    for (const index of indices) {
      const path = must(layout.paths[index]);
      if (path.to <= beyond || (holders[path.to] ?? 0) & (1 << seat)) continue;
      const price = priceOfPath(state, path, path.cells.length);
      if (price === BLOCKED || (price > money && priceOfPath(state, path, placements) > money)) continue;
      const cost = path.cells.length * BALANCED.tile + price * BALANCED.dollar + (price > money ? BEYOND_MEANS : 0);
      const slot = ends.includes(path.to) ? ends.indexOf(path.to) : ends.push(path.to) - 1;
      if (cost >= (costs[slot] ?? Infinity)) continue;
      costs[slot] = cost;
      best[slot] = index;
    }
  };
  const offer = (): void => {
    for (const index of best) options.push(actionOf(KIND.begin, index));
    ends.length = costs.length = best.length = 0;
  };

  if (state.undecided[seat]) consider(must(layout.onward[seat]), NOBODY);
  else if ((state.trainsLeft[seat] ?? 0) > 0) {
    const first = state.networkSize[seat] === 0;
    const stride = first ? Math.ceil(layout.places / MOST_STARTS) : 1;
    for (let place = 0; place < layout.places; place += stride) {
      if (!first && !((holders[place] ?? 0) & (1 << seat))) continue;
      // A first link may join any two places, and is offered in one direction.
      consider(must(layout.leaving[place]), first && stride === 1 ? place : NOBODY);
      if (first) offer();
    }
  }
  offer();
}
