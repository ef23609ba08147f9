import { MOST_SEATS } from "../engine/numbers.ts";
import { GOODS } from "../engine/vocabulary.ts";
import type { Road } from "./roads.ts";
import {
  type Card,
  type Firm,
  NOBODY,
  PURPLE,
  type Sketch,
  sourceOf,
  type Town,
  UNREACHED,
  updateHops,
} from "./sketch.ts";
import type { Weights } from "./weights.ts";

/** An option in a sketch. A factory is given by its place in `towns`, so that a plan fits any copy. */
export type Plan =
  | { readonly do: "fulfil"; readonly card: Card }
  | { readonly do: "factory"; readonly town: number; readonly extra: number }
  | { readonly do: "track"; readonly road: Road }
  | { readonly do: "draw" | "money" | "skip" };

export type Ballot = (value: number, plan: Plan) => void;

/** How one colour stands for the firm. The lists add up its first good, its first two, and so on. */
class Supply {
  wanted = 0;
  ownStock = 0;
  rivalStock = 0;
  sites = 0;
  readonly price = [0];
  readonly fees = [0];
  readonly emptied = [0];
}

const ROUNDS_PER_CONTRACT = 1.15;
/** Where goods have run short, each firm would rather sit and take money. This makes them get on with it. */
const IMPATIENT_AFTER_ROUNDS_PER_CONTRACT = 1.4;

/** Values every option of the firm to move, weighing its network, factories and contracts against each other. */
export class Judgement {
  private readonly firm: Firm;
  private readonly supplies = GOODS.map(() => new Supply());
  private readonly roundsLeft: number;
  private readonly lead: number;
  private readonly dollar: number;
  /** On its last turn a firm counts only what will score. */
  private readonly closing: boolean;
  private readonly linked: boolean;

  constructor(
    private readonly sketch: Sketch,
    private readonly weights: Weights,
  ) {
    const firm = sketch.firms[sketch.seat];
    if (!firm) throw new Error("Nobody is to move");
    let rivals = 0;
    for (const other of sketch.firms) if (other !== firm) rivals = Math.max(rivals, other.fulfilled);
    const toGo = sketch.target - Math.max(rivals, firm.fulfilled);
    this.firm = firm;
    this.lead = firm.fulfilled - rivals;
    this.roundsLeft = Math.max(0, Math.min(toGo * ROUNDS_PER_CONTRACT, sketch.cutOff - sketch.round));
    this.closing = this.roundsLeft === 0;
    this.dollar = this.closing
      ? 1 / this.sketch.rules.moneyPerPoint
      : weights.dollar + weights.dollarWhenBroke / (1 + firm.money / 3);
    this.linked = firm.hops.includes(0);
    updateHops(sketch, firm);
    this.takeStock();
  }

  vote(ballot: Ballot, mayDraw: boolean): void {
    const { bonus } = this.sketch;
    if (bonus) ballot(-Infinity, { do: "skip" });
    else {
      ballot(this.valueOfMoney(), { do: "money" });
      if (this.linked) this.voteOnContracts(ballot);
    }
    if (!bonus || bonus === "factory") this.voteOnFactories(ballot);
    if (!bonus || bonus === "track") this.voteOnRoads(ballot);
    if (mayDraw && (!bonus || bonus === "draw")) ballot(this.valueOfDrawing(), { do: "draw" });
  }

  voteOnRoads(ballot: Ballot): void {
    const { firm, weights } = this;
    for (const road of firm.roads) {
      if (road.price > firm.money) continue;
      const gain = this.valueOfPlace(road.to) + (this.linked ? 0 : this.valueOfPlace(road.from) + 3);
      const cost = road.price * this.dollar * weights.trackDollar;
      if (this.closing) {
        const placements = 2 * (this.sketch.actionsLeft + (this.sketch.bonus ? 1 : 0));
        ballot(road.placements <= placements ? gain - road.price * this.dollar : -1, { do: "track", road });
      } else {
        const eager = weights.track + (firm.building ? weights.finishLink : 0);
        ballot(gain - cost - road.placements * weights.placement + eager, { do: "track", road });
      }
    }
  }

  private takeStock(): void {
    const { sketch, firm } = this;
    for (const town of sketch.towns) {
      const supply = this.supplies[town.colour];
      const hops = firm.hops[town.place] ?? UNREACHED;
      if (!supply || hops === UNREACHED) continue;
      if (town.owner === firm.seat) supply.ownStock += town.goods;
      else if (town.owner !== NOBODY) supply.rivalStock += town.goods;
      else if (hops === 0) supply.sites++;
    }
    for (const [colour, supply] of this.supplies.entries()) {
      for (const { needs } of firm.hand) supply.wanted += needs[colour] ?? 0;
      this.priceGoods(colour, supply);
    }
  }

  /** Takes the goods that the hand wants off the map, factory by factory, notes the running totals, and puts them back. */
  private priceGoods(colour: number, supply: Supply, taken = 0): void {
    const { firm, weights } = this;
    const town = taken < supply.wanted ? sourceOf(this.sketch, firm, colour) : undefined;
    const goods = town ? town.goods : supply.wanted - taken;
    const own = town?.owner === firm.seat;
    const price = town ? (firm.hops[town.place] ?? 0) + (own ? 0 : 1) : this.sketch.rules.bankPrice;
    const care = this.closing ? (own ? 1 : -0.5) : own ? weights.emptyOwn : -weights.emptyRival;
    for (let n = 0; n < goods; n++) {
      supply.price.push((supply.price[taken + n] ?? 0) + price);
      supply.fees.push((supply.fees[taken + n] ?? 0) + (town ? price : 0));
      supply.emptied.push((supply.emptied[taken + n] ?? 0) + (town && n === goods - 1 ? town.worth * care : 0));
    }
    if (!town) return;
    town.goods = 0;
    this.priceGoods(colour, supply, taken + goods);
    town.goods = goods;
  }

  private voteOnContracts(ballot: Ballot): void {
    const { firm, weights, sketch } = this;
    for (const card of firm.hand) {
      const { points, money, bonus, goods } = card.contract;
      let price = 0;
      let side = 0;
      for (let colour = 0; colour < PURPLE; colour++) {
        const need = card.needs[colour] ?? 0;
        const supply = this.supplies[colour];
        if (need === 0 || !supply) continue;
        price += supply.price[need] ?? 0;
        side += (supply.emptied[need] ?? 0) - (supply.fees[need] ?? 0) * weights.gift;
      }
      if (price > firm.money) continue;
      const cash = (money - price) * this.dollar + side;
      const gift =
        bonus === "track" ? weights.bonusTrack : bonus === "factory" ? weights.bonusFactory : weights.bonusDraw;
      const overdue = Math.max(0, sketch.round - sketch.target * IMPATIENT_AFTER_ROUNDS_PER_CONTRACT);
      const urge = weights.fulfil + this.lead * weights.haste + overdue;
      const timing = urge + goods.length * weights.size + (bonus ? gift * Math.min(1, this.roundsLeft / 4) : 0);
      ballot(cash + (this.closing ? points + 0.1 : points * weights.points + timing), { do: "fulfil", card });
    }
  }

  private voteOnFactories(ballot: Ballot): void {
    const { sketch, firm, weights } = this;
    if (firm.factoriesLeft === 0) return;
    const extra = sketch.bonus ? (this.roundsLeft > weights.extraUntil ? 1 : -1) : 0;
    for (const [index, town] of sketch.towns.entries()) {
      const holders = sketch.holders[town.place] ?? 0;
      if (town.owner !== NOBODY || town.colour === PURPLE || holders === 0) continue;
      const hops = firm.hops[town.place] ?? UNREACHED;
      const contested = holders > (hops === 0 ? 1 : 0) ? weights.contested : 0;
      const away = hops > 0 ? weights.awayFromHome : 0;
      const value = this.valueOfFactory(town, hops) + (this.closing ? 0 : weights.factory + contested - away);
      ballot(value, { do: "factory", town: index, extra });
    }
  }

  private valueOfFactory(town: Town, hops: number): number {
    const { weights, sketch } = this;
    const supply = this.supplies[town.colour];
    if (!supply) return 0;
    const queue = supply.ownStock + supply.rivalStock * weights.competition;
    const demand = Math.min(supply.wanted, this.roundsLeft * 2) + this.roundsLeft * weights.turnover;
    const emptying = Math.max(0, Math.min(1, (demand - queue) / sketch.goodsPerFactory));
    const saved = this.saving(supply, sketch.goodsPerFactory, hops);
    if (this.closing) return sketch.actionsLeft > 1 ? saved * this.dollar * 0.5 : 0;
    return saved * weights.saving + emptying * town.worth * weights.worth;
  }

  /** What the hand would save if its dearest goods of a colour could be had at `price`. */
  private saving(supply: Supply, goods: number, price: number): number {
    const { wanted } = supply;
    const replaced = Math.min(goods, wanted);
    const now = (supply.price[wanted] ?? 0) - (supply.price[wanted - replaced] ?? 0);
    return Math.min(12, Math.max(0, now - replaced * price));
  }

  private valueOfPlace(place: number): number {
    const { sketch, firm, weights } = this;
    const holders = sketch.holders[place] ?? 0;
    let value = 0;
    for (const town of sketch.townsAt[place] ?? []) {
      const supply = this.supplies[town.colour];
      if (!supply) {
        const share = holders + 1 === MOST_SEATS ? 0 : Math.floor(town.worth / (holders + 1));
        const denied = holders > 0 ? (town.worth / holders - share) / (sketch.firms.length - 1) : 0;
        value +=
          (share + denied) * (this.closing ? 1 : weights.purple + weights.purpleLate / (1 + this.roundsLeft / 3));
      } else if (this.closing) continue;
      else if (town.owner === NOBODY) {
        value += this.valueOfFactory(town, 0) * (supply.sites > 0 ? weights.spareSite : weights.site);
      } else value += this.saving(supply, town.goods, town.owner === firm.seat ? 0 : 1) * weights.access;
    }
    if (this.closing) return value;
    if (holders > 0 && firm.hops[place] === UNREACHED) value += weights.junction;
    for (const { to, placements } of sketch.bareRoads[place] ?? []) {
      const town = sketch.townsAt[to]?.[0];
      if (town?.colour === PURPLE && firm.hops[to] !== 0) {
        value += (weights.gateway * town.worth) / (placements + (sketch.holders[to] ?? 0));
      }
    }
    return value;
  }

  private valueOfDrawing(): number {
    const { firm, weights } = this;
    if (this.closing) return firm.hand.length === 0 && this.sketch.actionsLeft > 1 ? 1 : 0;
    const surplus = Math.max(0, firm.hand.length - this.roundsLeft);
    return weights.draw - (firm.hand.length + surplus) * weights.drawPerCard;
  }

  private valueOfMoney(): number {
    if (!this.closing) return this.sketch.rules.moneyPerAction * this.dollar * this.weights.money;
    return (this.firm.money % this.sketch.rules.moneyPerPoint) + this.sketch.rules.moneyPerAction >=
      this.sketch.rules.moneyPerPoint
      ? 1
      : 0.4;
  }
}
