import type { Seat } from "../../engine/vocabulary.ts";
import { NOBODY, PURPLE } from "./layout.ts";
import { add, type State, UNREACHED } from "./state.ts";

/** A card asks for at most this many goods. */
const MOST_GOODS = 8;
const RUNG = MOST_GOODS + 1;

/** What a seat would pay for goods. */
export class Prices {
  /** For each colour, the price of its cheapest good, of the cheapest two, and so on. */
  private readonly totals = new Int32Array(PURPLE * RUNG);
  private readonly offers = new Int32Array(MOST_GOODS);

  update({ layout, goods, owner, hops }: State, seat: Seat): void {
    const { totals, offers } = this;
    const { firstTown, placeOf } = layout;
    const base = seat * layout.places;
    for (let colour = 0; colour < PURPLE; colour++) {
      let size = 0;
      for (let town = firstTown[colour] ?? 0, end = firstTown[colour + 1] ?? 0; town < end; town++) {
        const stock = goods[town] ?? 0;
        if (stock === 0) continue;
        const links = hops[base + (placeOf[town] ?? 0)] ?? UNREACHED;
        if (links === UNREACHED) continue;
        const price = (owner[town] === seat ? links : links + 1) * layout.rules.rivalFee;
        let slot = size;
        while (slot > 0 && (offers[slot - 1] ?? 0) > price) slot--;
        size = Math.min(MOST_GOODS, size + stock);
        for (let n = size - 1; n >= slot; n--) offers[n] = n >= slot + stock ? (offers[n - stock] ?? 0) : price;
      }
      for (let n = 0, total = 0; n < MOST_GOODS; n++) {
        total += n < size ? (offers[n] ?? 0) : layout.rules.bankPrice;
        totals[colour * RUNG + n + 1] = total;
      }
    }
  }

  of(colour: number, goods: number): number {
    return this.totals[colour * RUNG + goods] ?? 0;
  }

  ofCard(needs: Int32Array, card: number): number {
    let price = 0;
    for (let colour = 0; colour < PURPLE; colour++) price += this.of(colour, needs[card * PURPLE + colour] ?? 0);
    return price;
  }
}

/**
 * Brings a card's goods and pays for them, even with money that is not there. It takes the cheapest, or `forPoints`
 * pays more to empty the seat's own factories and to leave a rival's last good alone. `taken` collects the towns.
 */
export function bringGoods(state: State, seat: Seat, card: number, forPoints: boolean, taken?: number[]): void {
  const { layout, goods, owner, money } = state;
  for (let colour = 0; colour < PURPLE; colour++) {
    for (let need = layout.needs[card * PURPLE + colour] ?? 0; need > 0; need--) {
      const town = sourceOf(state, seat, colour, forPoints ? need : 0);
      if (town === NOBODY) {
        add(money, seat, -layout.rules.bankPrice);
        continue;
      }
      const seller = owner[town] ?? seat;
      taken?.push(town);
      add(goods, town, -1);
      if (goods[town] === 0) add(state.points, seller, layout.worth[colour] ?? 0);
      add(money, seat, -layout.rules.rivalFee);
      add(money, seller, layout.rules.rivalFee);
      payTolls(state, seat, layout.placeOf[town] ?? 0);
    }
  }
}

/** Factories with no more than `emptying` goods are judged by who would score them. */
function sourceOf({ layout, goods, owner, hops }: State, seat: Seat, colour: number, emptying: number): number {
  const { rivalFee, moneyPerPoint } = layout.rules;
  let best = NOBODY;
  let lowest = Infinity;
  for (let town = layout.firstTown[colour] ?? 0; town < (layout.firstTown[colour + 1] ?? 0); town++) {
    const stock = goods[town] ?? 0;
    const links = hops[seat * layout.places + (layout.placeOf[town] ?? 0)] ?? UNREACHED;
    if (stock === 0 || links === UNREACHED) continue;
    const stake = stock <= emptying ? (layout.worth[colour] ?? 0) * moneyPerPoint : 0;
    // The real planner's order: the price, then the seat's own emptiest, then a rival's fullest.
    const tolls = links * rivalFee;
    const rank = owner[town] === seat ? (tolls - stake) * 32 + stock : (tolls + rivalFee + stake) * 32 + 28 - stock;
    if (rank < lowest) {
      best = town;
      lowest = rank;
    }
  }
  return best;
}

function payTolls(
  { layout, hops, money, linkFrom, linkTo, linkSeat, linkCount }: State,
  seat: Seat,
  start: number,
): void {
  const base = seat * layout.places;
  for (let place = start, left = hops[base + start] ?? 0; left > 0; left--) {
    for (let link = 0; link < linkCount; link++) {
      const next = linkFrom[link] === place ? linkTo[link] : linkTo[link] === place ? linkFrom[link] : undefined;
      if (next === undefined || hops[base + next] !== left - 1) continue;
      add(money, seat, -layout.rules.rivalFee);
      add(money, linkSeat[link] ?? seat, layout.rules.rivalFee);
      place = next;
      break;
    }
  }
}
