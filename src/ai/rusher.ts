import { MONEY_PER_POINT } from "../engine/numbers.ts";
import { isSolo } from "../engine/rules.ts";
import type { Seat } from "../engine/vocabulary.ts";
import type { Choice, Question } from "./levels.ts";
import { Prices } from "./model/goods.ts";
import { NOBODY, PURPLE } from "./model/layout.ts";
import { firstAllowed } from "./model/orders.ts";
import { toGoIn, type Valuer } from "./model/outcome.ts";
import { Policy } from "./model/policy.ts";
import { modelOf } from "./model/read.ts";
import type { State } from "./model/state.ts";
import { planTurn, type TurnPlan } from "./model/turns.ts";
import { normalChoice } from "./normal.ts";

/** What the rusher cares about, in points. `npm run bench -- tune-rusher` searches for these. */
export const RUSHER_WEIGHTS = {
  /** A contract, on top of its points. */
  haste: 3,
  /** Each of its first few dollars, on top of their points. */
  cash: 0.25,
  /** Each dollar that its next good of every colour would cost, the next three, and all that its hand wants. */
  nextGood: 0.4,
  nextGoods: 0.25,
  handGoods: 0.15,
  /** Its own goods, as far as the contracts still to come will use them, and its factories' worth. */
  stock: 1,
  worth: 0.7,
  /** Its first two cards, and the next three. */
  card: 3,
  spareCard: 2,
  /** A free site that it has linked and left open, and each that is one action away. */
  openSite: 1.5,
  nearSite: 0.6,
  /** Each tile that an unfinished link still needs. */
  stub: 0.2,
  /** A rival's point. */
  spite: 0.7,
};

export type RusherWeights = typeof RUSHER_WEIGHTS;

const FIRST_LINK = 20;
const ENDING = 100;
const BEAM = 10;
const CASH_NEEDED = 6;
/** Two plain tiles, as the atlas measures them. */
const ONE_ACTION = 4;

/** One plain plan: a small network, link and factory in the same turn, fulfil at once, and end the game. */
export function rusherChoice({ view, contracts }: Question): Choice {
  if (isSolo(view)) return normalChoice(view);
  const { state } = modelOf(view, contracts);
  return firstAllowed(view, state, rusherPlans(state, RUSHER_WEIGHTS, BEAM)) ?? normalChoice(view);
}

export function rusherPlans(state: State, weights: RusherWeights, width: number): TurnPlan[] {
  return planTurn(state, new Policy(new Rush(state, weights), state), width);
}

class Rush implements Valuer {
  private readonly prices = new Prices();
  /** The contracts until somebody ends the game, as the turn begins. */
  private readonly toGo: number;

  constructor(
    start: State,
    private readonly weights: RusherWeights,
  ) {
    this.toGo = toGoIn(start);
  }

  value(state: State, seat: Seat): number {
    const { weights } = this;
    const { seats, target } = state.layout;
    let rivals = 0;
    for (let each = 0; each < seats; each++) if (each !== seat) rivals += state.score(each) / (seats - 1);
    const fulfilled = state.fulfilled[seat] ?? 0;
    const money = state.money[seat] ?? 0;
    const now = Math.min(fulfilled, target) * weights.haste - rivals * weights.spite;
    if (this.toGo === 0 || fulfilled >= target) return now + state.score(seat) + (this.toGo > 0 ? ENDING : 0);
    const held = Math.min(state.held[seat] ?? 0, target - fulfilled);
    const later =
      Math.min(money, CASH_NEEDED) * weights.cash +
      Math.min(held, 2) * weights.card +
      Math.max(0, Math.min(held, 5) - 2) * weights.spareCard -
      (state.tilesLeft[seat] ?? 0) * weights.stub +
      this.supply(state, seat);
    const linked = (state.networkSize[seat] ?? 0) > 0 ? FIRST_LINK : 0;
    return now + (state.points[seat] ?? 0) + money / MONEY_PER_POINT + linked + later * Math.min(1, this.toGo / 3);
  }

  private supply(state: State, seat: Seat): number {
    const { weights, prices } = this;
    const { firstTown, placeOf, places, needs, mostCards, worth } = state.layout;
    prices.update(state, seat);
    let value = 0;
    for (let colour = 0; colour < PURPLE; colour++) {
      let [wanted, stock, open, near] = [0, 0, 0, 0];
      for (let slot = 0; slot < (state.known[seat] ?? 0); slot++) {
        wanted += needs[(state.hands[seat * mostCards + slot] ?? 0) * PURPLE + colour] ?? 0;
      }
      for (let town = firstTown[colour] ?? 0; town < (firstTown[colour + 1] ?? 0); town++) {
        const place = seat * places + (placeOf[town] ?? 0);
        const goods = state.goods[town] ?? 0;
        if (state.owner[town] === seat && goods > 0 && (state.hops[place] ?? 0) <= 1) {
          stock += goods;
          if (stock <= this.toGo + 1) value += (worth[colour] ?? 0) * weights.worth;
        } else if (state.owner[town] === NOBODY) {
          if (state.hops[place] === 0) open++;
          else if ((state.distance[place] ?? 0) <= ONE_ACTION) near = 1;
        }
      }
      const short = stock < this.toGo ? 1 : 0;
      value +=
        Math.min(stock, this.toGo) * weights.stock +
        (open * weights.openSite + near * weights.nearSite) * short -
        prices.of(colour, 1) * weights.nextGood -
        prices.of(colour, 3) * weights.nextGoods -
        prices.of(colour, Math.min(wanted, 6)) * weights.handGoods;
    }
    return value;
  }
}
