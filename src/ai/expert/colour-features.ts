import { MOST_SEATS } from "../../engine/numbers.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { Prices } from "../model/goods.ts";
import { NOBODY, PURPLE } from "../model/layout.ts";
import { FAR } from "../model/paths.ts";
import { type State, UNREACHED } from "../model/state.ts";

export const COLOUR_INPUTS = 36;

const { min, max } = Math;
const NEARNESS = Float64Array.from([1, 1, 1, 0.85, 0.7, 0.55, 0.45, 0.35, 0.3, 0.22, 0.17, 0.12, 0.08, 0.05, 0.03, 0]);

/** What a seat must still build to get to a place, at 2 a tile and 1 a dollar. */
export function reachOf({ layout, distance, tilesLeft }: State, seat: Seat, place: number): number {
  return (distance[seat * layout.places + place] ?? FAR) + 2 * (tilesLeft[seat] ?? 0);
}

export function nearness(reach: number): number {
  return NEARNESS[min(reach, NEARNESS.length - 1)] ?? 0;
}

/** Describes each colour of goods in the same terms: the stock, the demand, and the sites for more. */
export class ColourFeatures {
  /** By seat: the points of its stocked factories, in so far as they are near to being emptied. */
  readonly waiting = new Float64Array(MOST_SEATS);
  /** By seat: the price of its cheapest good of the colour in hand, and who sells it. */
  private readonly cheapest = new Int32Array(MOST_SEATS);
  private readonly seller = new Int32Array(MOST_SEATS);

  describe(state: State, seat: Seat, prices: Prices, toGo: number, inputs: Float64Array, start: number): void {
    const { needs, mostCards, worth, seats } = state.layout;
    for (let each = 0; each < seats; each++) this.waiting[each] = 0;
    for (let colour = 0; colour < PURPLE; colour++) {
      let wanted = 0;
      for (let slot = 0; slot < (state.known[seat] ?? 0); slot++) {
        wanted += needs[(state.hands[seat * mostCards + slot] ?? 0) * PURPLE + colour] ?? 0;
      }
      wanted = min(wanted, 8);
      let at = start + colour * COLOUR_INPUTS;
      inputs[at++] = toGo / 10;
      inputs[at++] = min(toGo, 3) / 3;
      inputs[at++] = (seats - 2) / 3;
      inputs[at++] = seats === 2 ? 1 : 0;
      inputs[at++] = state.seat === seat && (state.actionsLeft > 0 || state.bonus > 0) ? 1 : 0;
      inputs[at++] = min((worth[colour] ?? 0) - 2, 4) / 2;
      inputs[at++] = wanted / 5;
      inputs[at++] = min(prices.of(colour, 1), 6) / 5;
      inputs[at++] = min(prices.of(colour, 2), 12) / 10;
      inputs[at++] = min(prices.of(colour, 5), 30) / 20;
      inputs[at++] = min(prices.of(colour, wanted), 30) / 15;
      this.stock(state, seat, colour, wanted, inputs, at);
      sites(state, seat, colour, inputs, at + 16);
    }
  }

  private stock(state: State, seat: Seat, colour: number, wanted: number, inputs: Float64Array, start: number): void {
    const { firstTown, placeOf, places, seats } = state.layout;
    const { goods, owner, hops } = state;
    const { waiting, cheapest, seller } = this;
    const worth = min(state.layout.worth[colour] ?? 0, 6);
    let [home, away, ownPoints, ownNear, fewest, beside, beyond, theirs, theirPoints, theirNear, exposed] = [
      0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0,
    ];
    for (let each = 0; each < seats; each++) cheapest[each] = UNREACHED;
    for (let town = firstTown[colour] ?? 0, end = firstTown[colour + 1] ?? 0; town < end; town++) {
      const stock = goods[town] ?? 0;
      if (stock === 0) continue;
      const place = placeOf[town] ?? 0;
      const holder = owner[town] ?? 0;
      const links = hops[seat * places + place] ?? UNREACHED;
      const near = (worth * (7 - stock)) / 7;
      waiting[holder] = (waiting[holder] ?? 0) + near;
      if (holder === seat) {
        if (links === 0) home += stock;
        else away += stock;
        ownPoints += worth;
        ownNear += near;
        if (links < UNREACHED) fewest = min(fewest, stock);
      } else {
        if (links === 0) beside += stock;
        else if (links <= 2) beyond += stock;
        if (links > 0) exposed = max(exposed, stock * nearness(reachOf(state, seat, place)));
        theirs += stock;
        theirPoints += worth;
        theirNear += near;
      }
      for (let rival = 0; rival < seats; rival++) {
        const price = (hops[rival * places + place] ?? UNREACHED) + (holder === rival ? 0 : 1);
        if (price >= (cheapest[rival] ?? 0)) continue;
        cheapest[rival] = price;
        seller[rival] = holder;
      }
    }
    let [theirPrice, customers, supplied] = [0, 0, 0];
    for (let rival = 0; rival < seats; rival++) {
      if (rival === seat) continue;
      const price = cheapest[rival] ?? UNREACHED;
      theirPrice += price === UNREACHED ? state.layout.rules.bankPrice : min(price, 6);
      if (price < UNREACHED && seller[rival] === seat) customers++;
      if (price === 0) supplied++;
    }
    const others = seats - 1;
    let at = start;
    inputs[at++] = min(home, 16) / 6;
    inputs[at++] = min(away, 12) / 6;
    inputs[at++] = min(ownPoints, 16) / 5;
    inputs[at++] = min(ownNear, 12) / 3;
    inputs[at++] = fewest === 1 ? worth / 3 : 0;
    inputs[at++] = fewest <= min(wanted, 3) ? worth / 3 : 0;
    inputs[at++] = max(0, wanted - home) / 4;
    inputs[at++] = min(beside, 12) / 6;
    inputs[at++] = min(beyond, 12) / 6;
    inputs[at++] = exposed / 4;
    inputs[at++] = min(theirs / others, 12) / 5;
    inputs[at++] = min(theirPoints / others, 16) / 5;
    inputs[at++] = min(theirNear / others, 12) / 3;
    inputs[at++] = theirPrice / others / 5;
    inputs[at++] = customers / 2;
    inputs[at++] = supplied / others;
  }
}

function sites(state: State, seat: Seat, colour: number, inputs: Float64Array, start: number): void {
  const { firstTown, placeOf, places, seats } = state.layout;
  const { owner, holders, hops } = state;
  let [free, own, shared, elsewhere, handy, near, nearest, first, theirNearest] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let town = firstTown[colour] ?? 0, end = firstTown[colour + 1] ?? 0; town < end; town++) {
    if (owner[town] !== NOBODY) continue;
    const place = placeOf[town] ?? 0;
    const held = holders[place] ?? 0;
    free++;
    if (held === 1 << seat) own++;
    else if (held & (1 << seat)) shared++;
    else if (held !== 0) {
      elsewhere++;
      if ((hops[seat * places + place] ?? UNREACHED) <= 1) handy++;
    } else {
      const mine = nearness(reachOf(state, seat, place));
      let reach = FAR;
      for (let rival = 0; rival < seats; rival++) if (rival !== seat) reach = min(reach, reachOf(state, rival, place));
      near += mine;
      nearest = max(nearest, mine);
      first += max(0, mine - nearness(reach));
      theirNearest = max(theirNearest, nearness(reach));
    }
  }
  let at = start;
  inputs[at++] = min(free, 8) / 5;
  inputs[at++] = min(own, 3);
  inputs[at++] = min(shared, 3);
  inputs[at++] = min(elsewhere, 3);
  inputs[at++] = min(handy, 2);
  inputs[at++] = min(near, 4) / 2;
  inputs[at++] = nearest;
  inputs[at++] = min(first, 4) / 2;
  inputs[at++] = theirNearest;
}
