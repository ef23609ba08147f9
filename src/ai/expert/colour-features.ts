import { MOST_SEATS } from "../../engine/numbers.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { Prices } from "../model/goods.ts";
import { NOBODY, PURPLE } from "../model/layout.ts";
import { FAR } from "../model/paths.ts";
import { type State, UNREACHED } from "../model/state.ts";
import { COLOUR, COLOUR_INPUTS, TABLE_INPUTS } from "./inputs.ts";

const { min, max } = Math;
const NEARNESS = Float64Array.from([1, 1, 1, 0.85, 0.7, 0.55, 0.45, 0.35, 0.3, 0.22, 0.17, 0.12, 0.08, 0.05, 0.03, 0]);

/** What a seat must still build to get to a place, at 2 a tile and 1 a dollar. */
export function reachOf({ layout, distance, tilesLeft }: State, seat: Seat, place: number): number {
  return (distance[seat * layout.places + place] ?? FAR) + 2 * (tilesLeft[seat] ?? 0);
}

export function nearness(reach: number): number {
  return NEARNESS[min(reach, NEARNESS.length - 1)] ?? 0;
}

export function flag(on: boolean): number {
  return on ? 1 : 0;
}

/** Describes each colour of goods in the same terms: the demand, the stock, and the sites for more. */
export class ColourFeatures {
  /** By seat: the points of its stocked factories, in so far as they are near to being emptied. */
  readonly ripePoints = new Float64Array(MOST_SEATS);
  /** By seat: how many fees it would pay for its cheapest good of the colour in hand, and who sells that good. */
  private readonly fewestFees = new Int32Array(MOST_SEATS);
  private readonly seller = new Int32Array(MOST_SEATS);
  /** By colour, its part of the network's inputs. */
  private readonly windows: readonly Float64Array[];

  constructor(inputs: Float64Array) {
    this.windows = Array.from({ length: PURPLE }, (_, colour) =>
      inputs.subarray(TABLE_INPUTS + colour * COLOUR_INPUTS),
    );
  }

  describe(state: State, seat: Seat, prices: Prices, toGo: number): void {
    const { needs, mostCards, worth, seats } = state.layout;
    for (let each = 0; each < seats; each++) this.ripePoints[each] = 0;
    for (const [colour, inputs] of this.windows.entries()) {
      let wanted = 0;
      for (let slot = 0; slot < (state.known[seat] ?? 0); slot++) {
        wanted += needs[(state.hands[seat * mostCards + slot] ?? 0) * PURPLE + colour] ?? 0;
      }
      wanted = min(wanted, 8);
      inputs[COLOUR.toGo] = toGo / 10;
      inputs[COLOUR.toGoTo3] = min(toGo, 3) / 3;
      inputs[COLOUR.seats] = (seats - 2) / 3;
      inputs[COLOUR.twoSeats] = flag(seats === 2);
      inputs[COLOUR.moving] = flag(state.seat === seat && (state.actionsLeft > 0 || state.bonus > 0));
      inputs[COLOUR.worth] = min((worth[colour] ?? 0) - 2, 4) / 2;
      inputs[COLOUR.wanted] = wanted / 5;
      inputs[COLOUR.priceOfOne] = min(prices.of(colour, 1), 6) / 5;
      inputs[COLOUR.priceOfTwo] = min(prices.of(colour, 2), 12) / 10;
      inputs[COLOUR.priceOfFive] = min(prices.of(colour, 5), 30) / 20;
      inputs[COLOUR.priceOfWanted] = min(prices.of(colour, wanted), 30) / 15;
      this.stock(state, seat, colour, wanted, inputs);
      this.buyers(state, seat, inputs);
      sites(state, seat, colour, inputs);
    }
  }

  private stock(state: State, seat: Seat, colour: number, wanted: number, inputs: Float64Array): void {
    const { firstTown, placeOf, places, seats } = state.layout;
    const { goods, owner, hops } = state;
    const { ripePoints, fewestFees, seller } = this;
    const worth = min(state.layout.worth[colour] ?? 0, 6);
    let ownAtHome = 0;
    let ownAway = 0;
    let ownPoints = 0;
    let ownRipePoints = 0;
    let ownLowestStock = 9;
    let rivalsAtHome = 0;
    let rivalsNearby = 0;
    let rivalsInReach = 0;
    let rivalStock = 0;
    let rivalPoints = 0;
    let rivalRipePoints = 0;
    for (let each = 0; each < seats; each++) fewestFees[each] = UNREACHED;
    for (let town = firstTown[colour] ?? 0, end = firstTown[colour + 1] ?? 0; town < end; town++) {
      const stock = goods[town] ?? 0;
      if (stock === 0) continue;
      const place = placeOf[town] ?? 0;
      const holder = owner[town] ?? 0;
      const links = hops[seat * places + place] ?? UNREACHED;
      const ripe = (worth * (7 - stock)) / 7;
      ripePoints[holder] = (ripePoints[holder] ?? 0) + ripe;
      if (holder === seat) {
        if (links === 0) ownAtHome += stock;
        else ownAway += stock;
        ownPoints += worth;
        ownRipePoints += ripe;
        if (links < UNREACHED) ownLowestStock = min(ownLowestStock, stock);
      } else {
        if (links === 0) rivalsAtHome += stock;
        else if (links <= 2) rivalsNearby += stock;
        if (links > 0) rivalsInReach = max(rivalsInReach, stock * nearness(reachOf(state, seat, place)));
        rivalStock += stock;
        rivalPoints += worth;
        rivalRipePoints += ripe;
      }
      for (let buyer = 0; buyer < seats; buyer++) {
        const fees = (hops[buyer * places + place] ?? UNREACHED) + (holder === buyer ? 0 : 1);
        if (fees >= (fewestFees[buyer] ?? 0)) continue;
        fewestFees[buyer] = fees;
        seller[buyer] = holder;
      }
    }
    const rivals = seats - 1;
    inputs[COLOUR.ownAtHome] = min(ownAtHome, 16) / 6;
    inputs[COLOUR.ownAway] = min(ownAway, 12) / 6;
    inputs[COLOUR.ownPoints] = min(ownPoints, 16) / 5;
    inputs[COLOUR.ownRipePoints] = min(ownRipePoints, 12) / 3;
    inputs[COLOUR.oneFromEmpty] = ownLowestStock === 1 ? worth / 3 : 0;
    inputs[COLOUR.handCanEmpty] = ownLowestStock <= min(wanted, 3) ? worth / 3 : 0;
    inputs[COLOUR.lacking] = max(0, wanted - ownAtHome) / 4;
    inputs[COLOUR.rivalsAtHome] = min(rivalsAtHome, 12) / 6;
    inputs[COLOUR.rivalsNearby] = min(rivalsNearby, 12) / 6;
    inputs[COLOUR.rivalsInReach] = rivalsInReach / 4;
    inputs[COLOUR.rivalStock] = min(rivalStock / rivals, 12) / 5;
    inputs[COLOUR.rivalPoints] = min(rivalPoints / rivals, 16) / 5;
    inputs[COLOUR.rivalRipePoints] = min(rivalRipePoints / rivals, 12) / 3;
  }

  /** Where rivals would buy the colour that `stock` has just gone through. */
  private buyers({ layout: { seats, rules } }: State, seat: Seat, inputs: Float64Array): void {
    let prices = 0;
    let customers = 0;
    let supplied = 0;
    for (let rival = 0; rival < seats; rival++) {
      if (rival === seat) continue;
      const fees = this.fewestFees[rival] ?? UNREACHED;
      prices += fees === UNREACHED ? rules.bankPrice : min(fees * rules.rivalFee, 6);
      if (fees < UNREACHED && this.seller[rival] === seat) customers++;
      if (fees === 0) supplied++;
    }
    inputs[COLOUR.rivalPrice] = prices / (seats - 1) / 5;
    inputs[COLOUR.customers] = customers / 2;
    inputs[COLOUR.rivalsSupplied] = supplied / (seats - 1);
  }
}

function sites(state: State, seat: Seat, colour: number, inputs: Float64Array): void {
  const { firstTown, placeOf, places, seats } = state.layout;
  const { owner, holders, hops } = state;
  let all = 0;
  let own = 0;
  let shared = 0;
  let rivals = 0;
  let rivalsNearby = 0;
  // These add up the nearness of open sites.
  let open = 0;
  let nearestOpen = 0;
  let nearerThanRivals = 0;
  let rivalsNearestOpen = 0;
  for (let town = firstTown[colour] ?? 0, end = firstTown[colour + 1] ?? 0; town < end; town++) {
    if (owner[town] !== NOBODY) continue;
    const place = placeOf[town] ?? 0;
    const held = holders[place] ?? 0;
    all++;
    if (held === 1 << seat) own++;
    else if (held & (1 << seat)) shared++;
    else if (held !== 0) {
      rivals++;
      if ((hops[seat * places + place] ?? UNREACHED) <= 1) rivalsNearby++;
    } else {
      const near = nearness(reachOf(state, seat, place));
      let reach = FAR;
      for (let rival = 0; rival < seats; rival++) if (rival !== seat) reach = min(reach, reachOf(state, rival, place));
      open += near;
      nearestOpen = max(nearestOpen, near);
      nearerThanRivals += max(0, near - nearness(reach));
      rivalsNearestOpen = max(rivalsNearestOpen, nearness(reach));
    }
  }
  inputs[COLOUR.sites] = min(all, 8) / 5;
  inputs[COLOUR.ownSites] = min(own, 3);
  inputs[COLOUR.sharedSites] = min(shared, 3);
  inputs[COLOUR.rivalSites] = min(rivals, 3);
  inputs[COLOUR.rivalSitesNearby] = min(rivalsNearby, 2);
  inputs[COLOUR.openSites] = min(open, 4) / 2;
  inputs[COLOUR.nearestOpenSite] = nearestOpen;
  inputs[COLOUR.openSitesNearerThanRivals] = min(nearerThanRivals, 4) / 2;
  inputs[COLOUR.rivalsNearestOpenSite] = rivalsNearestOpen;
}
