import { maxBy, must } from "../engine/lists.ts";
import { MOST_SEATS } from "../engine/numbers.ts";
import { type Ballot, Judgement, type Plan } from "./judgement.ts";
import type { Road } from "./roads.ts";
import { type Card, type Firm, PURPLE, type Sketch, sourceOf, updateHops } from "./sketch.ts";
import type { Weights } from "./weights.ts";

const LONGEST_PLAYOUT = 60;

/** Plays a sketch to its end, each firm by its own weights, and says how many moves that took. */
export function playOut(sketch: Sketch, styles: readonly Weights[]): number {
  let moves = 0;
  for (const last = sketch.round + LONGEST_PLAYOUT; !sketch.over && sketch.round < last; moves++) {
    const weights = must(styles[sketch.seat]);
    const mayDraw = sketch.deck.length > 0 || lenderOf(sketch).hand.length > 0;
    const plan = favourite((ballot) => new Judgement(sketch, weights).vote(ballot, mayDraw));
    carryOut(sketch, must(plan), weights);
  }
  return moves;
}

export function favourite(vote: (ballot: Ballot) => void): Plan | undefined {
  let best: Plan | undefined;
  let highest = -Infinity;
  vote((value, plan) => {
    if (best && value <= highest) return;
    best = plan;
    highest = value;
  });
  return best;
}

export function carryOut(sketch: Sketch, plan: Plan, weights: Weights): void {
  const firm = must(sketch.firms[sketch.seat]);
  if (plan.do === "track") layTrack(sketch, firm, plan.road, weights);
  else if (plan.do === "fulfil") fulfil(sketch, firm, plan.card);
  else if (plan.do === "draw") draw(sketch, firm);
  else if (plan.do === "money") firm.money += sketch.rules.moneyPerAction;
  else if (plan.do === "factory") {
    const town = must(sketch.towns[plan.town]);
    town.owner = firm.seat;
    town.goods = sketch.goodsPerFactory + plan.extra;
    firm.factoriesLeft--;
  }
  if (!sketch.bonus) sketch.actionsLeft--;
  sketch.bonus = plan.do === "fulfil" ? (plan.card.contract.bonus ?? null) : null;
  if (sketch.actionsLeft === 0 && !sketch.bonus) passTurn(sketch);
}

/** Each firm's final points. The fraction breaks ties by fulfilled contracts. */
export function finalPoints({ rules, firms, towns, holders }: Sketch): number[] {
  return firms.map((firm) => {
    let points = firm.points + Math.floor(firm.money / rules.moneyPerPoint) + firm.fulfilled / 100;
    for (const town of towns) {
      const sharing = holders[town.place] ?? 0;
      if (town.owner === firm.seat && town.goods === 0) points += town.worth;
      if (town.colour === PURPLE && firm.hops[town.place] === 0 && sharing < MOST_SEATS) {
        points += Math.floor(town.worth / sharing);
      }
    }
    return points;
  });
}

function passTurn(sketch: Sketch): void {
  sketch.actionsLeft = sketch.rules.actionsPerTurn;
  sketch.seat = (sketch.seat + 1) % sketch.firms.length;
  if (sketch.seat > 0) return;
  sketch.over = sketch.round >= sketch.cutOff || sketch.firms.some(({ fulfilled }) => fulfilled >= sketch.target);
  if (!sketch.over) sketch.round++;
}

function layTrack(
  sketch: Sketch,
  firm: Firm,
  road: Road,
  weights: Weights,
  placements = sketch.rules.placementsPerAction,
): void {
  firm.money -= road.price;
  firm.building = road.placements > placements;
  if (firm.building) {
    firm.roads = [{ from: road.from, to: road.to, placements: road.placements - placements, price: 0 }];
    return;
  }
  sketch.lines.push({ seat: firm.seat, from: road.from, to: road.to });
  for (const place of [road.from, road.to]) {
    if (firm.hops[place] !== 0) sketch.holders[place] = (sketch.holders[place] ?? 0) + 1;
    firm.hops[place] = 0;
  }
  firm.roads = roadsFromNetwork(sketch, firm);
  if (road.placements === placements) return;
  const next = favourite((ballot) => new Judgement(sketch, weights).voteOnRoads(ballot));
  if (next?.do === "track") layTrack(sketch, firm, next.road, weights, placements - road.placements);
}

function roadsFromNetwork({ bareRoads, holders }: Sketch, { hops }: Firm): Road[] {
  const roads: Road[] = [];
  for (const [place, leaving] of bareRoads.entries()) {
    if (hops[place] !== 0) continue;
    for (const road of leaving) {
      if (hops[road.to] === 0) continue;
      // Where others have built at both ends, a crossing is likely.
      const crowded = (holders[place] ?? 0) > 1 && (holders[road.to] ?? 0) > 0;
      roads.push(crowded ? { ...road, price: road.price + 2 } : road);
    }
  }
  return roads;
}

function fulfil(sketch: Sketch, firm: Firm, card: Card): void {
  const pay = (seat: number): void => {
    firm.money -= sketch.rules.rivalFee;
    must(sketch.firms[seat]).money += sketch.rules.rivalFee;
  };
  updateHops(sketch, firm);
  for (const [colour, need] of card.needs.entries()) {
    for (let n = 0; n < need; n++) {
      const town = sourceOf(sketch, firm, colour);
      if (!town) {
        firm.money -= sketch.rules.bankPrice;
        continue;
      }
      town.goods--;
      pay(town.owner);
      for (let place = town.place; firm.hops[place] !== 0; ) {
        const line = must(firm.firstHop[place]);
        pay(line.seat);
        place = line.from === place ? line.to : line.from;
      }
    }
  }
  firm.hand.splice(firm.hand.indexOf(card), 1);
  firm.money += card.contract.money;
  firm.points += card.contract.points;
  firm.fulfilled++;
}

function draw(sketch: Sketch, firm: Firm): void {
  for (let n = 0; n < sketch.rules.cardsPerDraw; n++) {
    const card = sketch.deck.pop() ?? lenderOf(sketch).hand.shift();
    if (card) firm.hand.push(card);
  }
}

function lenderOf({ firms, seat }: Sketch): Firm {
  return must(maxBy(firms, (firm) => (firm.seat === seat ? -1 : firm.hand.length)));
}
