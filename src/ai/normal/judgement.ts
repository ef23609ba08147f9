import { must } from "../../engine/lists.ts";
import { MOST_SEATS } from "../../engine/numbers.ts";
import { COLOURS, GOODS, type Hex } from "../../engine/vocabulary.ts";
import type { Road } from "../roads.ts";
import { type Card, type Sketch, type Town, UNREACHED } from "./sketch.ts";
import type { Weights } from "./weights.ts";

/** An option, before its tiles or its deliveries are worked out. */
export type Plan =
  | { readonly do: "fulfil"; readonly card: Card }
  | { readonly do: "factory"; readonly city: Hex; readonly extra: number }
  | { readonly do: "track"; readonly road: Road }
  | { readonly do: "draw" | "money" | "skip" };

export type Ballot = (value: number, plan: Plan) => void;

/** How one colour stands for the sketch. The lists add up its first good, its first two, and so on. */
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
/** Where goods have run short, each company would rather sit and take money. This makes them get on with it. */
const IMPATIENT_AFTER_ROUNDS_PER_CONTRACT = 1.4;

/** Values every option of the company to move, weighing its network, factories and contracts against each other. */
export class Judgement {
  private readonly supplies = GOODS.map(() => new Supply());
  private readonly roundsLeft: number;
  private readonly lead: number;
  private readonly dollar: number;
  /** On its last turn a company counts only what will score. */
  private readonly closing: boolean;
  private readonly linked: boolean;

  constructor(
    private readonly sketch: Sketch,
    private readonly weights: Weights,
  ) {
    const { seat, companies, turn, rules } = sketch.view;
    const fulfilled = companies.map((company) => company.fulfilled.length);
    const toGo = sketch.contractsToEnd - Math.max(...fulfilled);
    this.lead = must(fulfilled[seat]) - Math.max(...fulfilled.toSpliced(seat, 1));
    this.roundsLeft = Math.max(0, Math.min(toGo * ROUNDS_PER_CONTRACT, sketch.lastRound - turn.round));
    this.closing = this.roundsLeft === 0;
    const earlyDollar = weights.dollar + weights.dollarWhenBroke / (1 + sketch.money / 3);
    this.dollar = this.closing ? 1 / rules.moneyPerPoint : earlyDollar;
    this.linked = sketch.hops.includes(0);
    this.takeStock();
  }

  vote(ballot: Ballot, mayDraw: boolean): void {
    const { bonus } = this.sketch.view.turn;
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
    const { sketch, weights } = this;
    for (const road of sketch.roads) {
      if (road.price > sketch.money) continue;
      const gain = this.valueOfPlace(road.to) + (this.linked ? 0 : this.valueOfPlace(road.from) + 3);
      const cost = road.price * this.dollar * weights.trackDollar;
      if (this.closing) {
        const { rules, turn } = sketch.view;
        const placements = rules.placementsPerAction * (turn.actionsLeft + (turn.bonus ? 1 : 0));
        ballot(road.placements <= placements ? gain - road.price * this.dollar : -1, { do: "track", road });
      } else {
        const eager = weights.track + (sketch.building ? weights.finishLink : 0);
        ballot(gain - cost - road.placements * weights.placement + eager, { do: "track", road });
      }
    }
  }

  private takeStock(): void {
    const { sketch } = this;
    for (const town of sketch.towns) {
      const supply = this.supplies[town.colour];
      const hops = sketch.hops[town.place] ?? UNREACHED;
      if (!supply || hops === UNREACHED) continue;
      if (town.owner === sketch.view.seat) supply.ownStock += town.goods;
      else if (town.owner !== undefined) supply.rivalStock += town.goods;
      else if (hops === 0) supply.sites++;
    }
    for (const [colour, supply] of this.supplies.entries()) {
      for (const { needs } of sketch.hand) supply.wanted += needs[colour] ?? 0;
      this.priceGoods(colour, supply);
    }
  }

  /** Notes the running totals for the goods that the hand wants: factory by factory, and then from the bank. */
  private priceGoods(colour: number, supply: Supply): void {
    const { sketch, weights } = this;
    const { seat, rules } = sketch.view;
    const take = (price: number, fee: number, emptied: number): void => {
      supply.price.push(must(supply.price.at(-1)) + price);
      supply.fees.push(must(supply.fees.at(-1)) + fee);
      supply.emptied.push(must(supply.emptied.at(-1)) + emptied);
    };
    for (const town of sourcesOf(sketch, colour)) {
      const own = town.owner === seat;
      const price = (must(sketch.hops[town.place]) + (own ? 0 : 1)) * rules.rivalFee;
      const care = this.closing ? (own ? 1 : -0.5) : own ? weights.emptyOwn : -weights.emptyRival;
      for (let left = town.goods; left > 0; left--) take(price, price, left === 1 ? town.worth * care : 0);
    }
    while (supply.price.length <= supply.wanted) take(rules.bankPrice, 0, 0);
  }

  private voteOnContracts(ballot: Ballot): void {
    const { sketch, weights } = this;
    for (const card of sketch.hand) {
      const { points, money, bonus, goods } = card.contract;
      let price = 0;
      let side = 0;
      for (let colour = 0; colour < GOODS.length; colour++) {
        const need = card.needs[colour] ?? 0;
        const supply = this.supplies[colour];
        if (need === 0 || !supply) continue;
        price += supply.price[need] ?? 0;
        side += (supply.emptied[need] ?? 0) - (supply.fees[need] ?? 0) * weights.gift;
      }
      if (price > sketch.money) continue;
      const cash = (money - price) * this.dollar + side;
      const gift =
        bonus === "track" ? weights.bonusTrack : bonus === "factory" ? weights.bonusFactory : weights.bonusDraw;
      const overdue = Math.max(0, sketch.view.turn.round - sketch.contractsToEnd * IMPATIENT_AFTER_ROUNDS_PER_CONTRACT);
      const urge = weights.fulfil + this.lead * weights.haste + overdue;
      const timing = urge + goods.length * weights.size + (bonus ? gift * Math.min(1, this.roundsLeft / 4) : 0);
      ballot(cash + (this.closing ? points + 0.1 : points * weights.points + timing), { do: "fulfil", card });
    }
  }

  private voteOnFactories(ballot: Ballot): void {
    const { sketch, weights } = this;
    if (sketch.factoriesLeft === 0) return;
    const extra = sketch.view.turn.bonus ? (this.roundsLeft > weights.extraUntil ? 1 : -1) : 0;
    for (const town of sketch.towns) {
      const holders = sketch.holders[town.place] ?? 0;
      if (town.owner !== undefined || isPurple(town) || holders === 0) continue;
      const hops = sketch.hops[town.place] ?? UNREACHED;
      const contested = holders > (hops === 0 ? 1 : 0) ? weights.contested : 0;
      const away = hops > 0 ? weights.awayFromHome : 0;
      const value = this.valueOfFactory(town, hops) + (this.closing ? 0 : weights.factory + contested - away);
      ballot(value, { do: "factory", city: town.hex, extra });
    }
  }

  private valueOfFactory(town: Town, hops: number): number {
    const { weights, sketch } = this;
    const supply = this.supplies[town.colour];
    if (!supply) return 0;
    const { goodsPerFactory, rivalFee } = sketch.view.rules;
    const queue = supply.ownStock + supply.rivalStock * weights.competition;
    const demand = Math.min(supply.wanted, this.roundsLeft * 2) + this.roundsLeft * weights.turnover;
    const emptying = Math.max(0, Math.min(1, (demand - queue) / goodsPerFactory));
    const saved = this.saving(supply, goodsPerFactory, hops * rivalFee);
    if (this.closing) return sketch.view.turn.actionsLeft > 1 ? saved * this.dollar * 0.5 : 0;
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
    const { sketch, weights } = this;
    const holders = sketch.holders[place] ?? 0;
    let value = 0;
    for (const town of sketch.townsAt.get(place) ?? []) {
      const supply = this.supplies[town.colour];
      if (!supply) {
        const share = holders + 1 === MOST_SEATS ? 0 : Math.floor(town.worth / (holders + 1));
        const denied = holders > 0 ? (town.worth / holders - share) / (sketch.view.companies.length - 1) : 0;
        value +=
          (share + denied) * (this.closing ? 1 : weights.purple + weights.purpleLate / (1 + this.roundsLeft / 3));
      } else if (this.closing) continue;
      else if (town.owner === undefined) {
        value += this.valueOfFactory(town, 0) * (supply.sites > 0 ? weights.secondSite : weights.site);
      } else {
        const price = town.owner === sketch.view.seat ? 0 : sketch.view.rules.rivalFee;
        value += this.saving(supply, town.goods, price) * weights.access;
      }
    }
    if (this.closing) return value;
    if (holders > 0 && sketch.hops[place] === UNREACHED) value += weights.junction;
    for (const { to, placements } of sketch.bareRoads[place] ?? []) {
      const town = sketch.townsAt.get(to)?.[0];
      if (town && isPurple(town) && sketch.hops[to] !== 0) {
        value += (weights.gateway * town.worth) / (placements + (sketch.holders[to] ?? 0));
      }
    }
    return value;
  }

  private valueOfDrawing(): number {
    const { sketch, weights } = this;
    if (this.closing) return sketch.hand.length === 0 && sketch.view.turn.actionsLeft > 1 ? 1 : 0;
    const surplus = Math.max(0, sketch.hand.length - this.roundsLeft);
    return weights.draw - (sketch.hand.length + surplus) * weights.drawPerCard;
  }

  private valueOfMoney(): number {
    const { moneyPerAction, moneyPerPoint } = this.sketch.view.rules;
    if (!this.closing) return moneyPerAction * this.dollar * this.weights.money;
    return (this.sketch.money % moneyPerPoint) + moneyPerAction >= moneyPerPoint ? 1 : 0.4;
  }
}

function isPurple({ colour }: Town): boolean {
  return COLOURS[colour] === "purple";
}

/** The factories that could supply a colour, in the planner's order: by price, then its own emptiest, then a rival's fullest. */
function sourcesOf({ view, towns, hops }: Sketch, colour: number): Town[] {
  const rank = ({ place, owner, goods }: Town): number =>
    must(hops[place]) * 32 + (owner === view.seat ? goods : 60 - goods);
  return towns
    .filter((town) => town.colour === colour && town.goods > 0 && hops[town.place] !== UNREACHED)
    .toSorted((a, b) => rank(a) - rank(b));
}
