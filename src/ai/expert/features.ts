import type { Seat } from "../../engine/vocabulary.ts";
import { Prices } from "../model/goods.ts";
import { BONUS, PURPLE } from "../model/layout.ts";
import { toGoIn } from "../model/outcome.ts";
import { countOf, type State } from "../model/state.ts";
import { purpleShare } from "../model/track.ts";
import { COLOUR_INPUTS, ColourFeatures, nearness, reachOf } from "./colour-features.ts";

export const TABLE_INPUTS = 84;
/** The table's inputs come first, then those of each colour of goods. */
export const INPUTS = TABLE_INPUTS + PURPLE * COLOUR_INPUTS;

const { min, max } = Math;

/**
 * Describes a position from one seat, as numbers mostly between 0 and 1. Of rivals' hands it reads only the size.
 * Any change here needs the network to be trained again.
 */
export class Features {
  readonly inputs = new Float64Array(INPUTS);
  private readonly prices = new Prices();
  private readonly colours = new ColourFeatures();
  private next = 0;

  describe(state: State, seat: Seat): Float64Array {
    const toGo = toGoIn(state);
    this.next = 0;
    this.prices.update(state, seat);
    this.colours.describe(state, seat, this.prices, toGo, this.inputs, TABLE_INPUTS);
    this.turn(state, seat, toGo);
    this.company(state, seat, toGo);
    this.hand(state, seat, toGo);
    this.rivals(state, seat, toGo);
    this.purple(state, seat, toGo);
    return this.inputs;
  }

  private put(value: number): void {
    this.inputs[this.next++] = value;
  }

  private flag(on: boolean): void {
    this.inputs[this.next++] = on ? 1 : 0;
  }

  private turn(state: State, seat: Seat, toGo: number): void {
    const { seats } = state.layout;
    const moving = state.seat === seat;
    for (let size = 2; size <= 5; size++) this.flag(seats === size);
    this.put(seat / (seats - 1));
    this.flag(seat === seats - 1);
    this.flag(moving && state.actionsLeft >= 1);
    this.flag(moving && state.actionsLeft === 2);
    this.flag(moving && state.spare);
    this.flag(moving && state.bonus === BONUS.track);
    this.flag(moving && state.bonus === BONUS.factory);
    this.flag(moving && state.bonus === BONUS.draw);
    this.put(toGo / 10);
    this.put(min(toGo, 5) / 5);
    this.flag(toGo <= 2);
    this.flag(toGo <= 1);
    this.flag(toGo === 0);
    // Its last turn is behind it.
    this.flag(toGo === 0 && state.seat > seat);
    this.put(min(state.round, 25) / 15);
    this.put(max(0, 4 - (state.layout.cutOff - state.round)) / 4);
  }

  private company(state: State, seat: Seat, toGo: number): void {
    const money = state.money[seat] ?? 0;
    const tilesLeft = state.tilesLeft[seat] ?? 0;
    const owed = tilesLeft > 0 ? (state.owed[seat] ?? 0) : 0;
    const own = max(0, state.layout.target - (state.fulfilled[seat] ?? 0));
    this.put(own / 10);
    this.put(min(own, 4) / 4);
    this.flag(own <= 2);
    this.flag(own <= 1);
    this.put(min(money, 2) / 2);
    this.put(min(money, 5) / 5);
    this.put(min(money, 10) / 10);
    this.put(min(money, 25) / 25);
    this.put(toGo === 0 ? (money % state.layout.rules.moneyPerPoint) / state.layout.rules.moneyPerPoint : 0);
    this.flag(state.networkSize[seat] === 0);
    this.put((state.networkSize[seat] ?? 0) / 12);
    this.put(min(state.factoriesLeft[seat] ?? 0, 4) / 4);
    this.flag(tilesLeft > 0);
    this.flag(tilesLeft > 1);
    this.put(min(6, max(0, tilesLeft - 2)) / 2);
    this.put(min(owed, 8) / 4);
    this.flag(owed > money);
  }

  private hand(state: State, seat: Seat, toGo: number): void {
    const { needs, cardPoints, cardMoney, cardBonus, mostCards } = state.layout;
    const money = state.money[seat] ?? 0;
    const held = state.held[seat] ?? 0;
    const known = state.known[seat] ?? 0;
    // Gains are a card's points with its money, less its goods. `first` and `second` are the best it can pay for.
    let [first, second, best, total, points, payable, cheap, cheapest, cash] = [0, 0, 0, 0, 0, 0, 0, 12, 0];
    let [track, factory, draw, bonusNow] = [0, 0, 0, 0];
    for (let slot = 0; slot < known; slot++) {
      const card = state.hands[seat * mostCards + slot] ?? 0;
      const price = this.prices.ofCard(needs, card);
      const profit = (cardMoney[card] ?? 0) - price;
      const gain = min(12, (cardPoints[card] ?? 0) + profit / state.layout.rules.moneyPerPoint);
      const bonus = cardBonus[card] ?? 0;
      points += min(12, cardPoints[card] ?? 0);
      total += gain;
      best = max(best, gain);
      cheapest = min(cheapest, price);
      if (bonus === BONUS.track) track++;
      else if (bonus === BONUS.factory) factory++;
      else if (bonus === BONUS.draw) draw++;
      if (price <= 2) cheap++;
      if (price > money) continue;
      payable++;
      cash = max(cash, profit);
      second = max(second, min(first, gain));
      first = max(first, gain);
      if (bonus) bonusNow = 1;
    }
    const usable = known > 0 ? min(known, 8, toGo + 1) / known : 0;
    this.put(min(held, 1));
    this.put(min(held, 2) / 2);
    this.put(min(held, 4) / 4);
    this.put(min(held, 10) / 6);
    this.put((held - known) / 2);
    this.put(max(-6, min(4, held - (state.layout.target - (state.fulfilled[seat] ?? 0)))) / 4);
    this.put((points * usable) / 25);
    this.put((total * usable) / 25);
    this.put(best / 8);
    this.put(first / 8);
    this.put(second / 8);
    this.put(state.seat === seat && state.actionsLeft > 0 ? first / 8 : 0);
    this.put(min(payable, 1));
    this.put(min(payable, 4) / 3);
    this.put(min(cheap, 4) / 3);
    this.put(cheapest / 8);
    this.put(min(6, max(0, cheapest - money)) / 4);
    this.put(min(cash, 6) / 4);
    this.put(min(track, 3) / 2);
    this.put(min(factory, 3) / 2);
    this.put(min(draw, 3) / 2);
    this.put(bonusNow);
    this.put(min(state.deckSize, 8) / 8);
  }

  private rivals(state: State, seat: Seat, toGo: number): void {
    const { seats, target } = state.layout;
    const { waiting } = this.colours;
    let [leader, racer, highest, pace] = [0, 0, -Infinity, -1];
    let [money, cards, network, building, fulfilled] = [0, 0, 0, 0, 0];
    for (let rival = 0; rival < seats; rival++) {
      if (rival === seat) continue;
      const standing = state.score(rival) + (waiting[rival] ?? 0);
      const held = min(state.held[rival] ?? 0, 6);
      const done = state.fulfilled[rival] ?? 0;
      if (standing > highest) [leader, highest] = [rival, standing];
      if (done + held / 8 > pace) [racer, pace] = [rival, done + held / 8];
      money += min(state.money[rival] ?? 0, 10);
      cards += held;
      network += state.networkSize[rival] ?? 0;
      building += min(1, state.tilesLeft[rival] ?? 0);
      fulfilled += done;
    }
    const lead = state.score(seat) - state.score(leader);
    const ahead = lead + (waiting[seat] ?? 0) - (waiting[leader] ?? 0);
    const racerToGo = max(0, target - (state.fulfilled[racer] ?? 0));
    const others = seats - 1;
    this.put(max(-40, min(40, lead)) / 20);
    this.put(ahead / (6 + 2 * toGo + Math.abs(ahead)));
    this.put(toGo <= 2 ? lead / (4 + Math.abs(lead)) : 0);
    this.put((waiting[leader] ?? 0) / 8);
    this.put(max(0, target - (state.fulfilled[leader] ?? 0)) / 10);
    this.put(min(state.held[leader] ?? 0, 6) / 4);
    this.put(racerToGo / 10);
    this.put(min(racerToGo, 4) / 4);
    this.put(min(3, max(0, racerToGo - (state.held[racer] ?? 0))) / 3);
    this.put(min(state.money[racer] ?? 0, 8) / 8);
    this.put(money / others / 10);
    this.put(cards / others / 4);
    this.put(network / others / 12);
    this.put(building / others);
    this.put((target - fulfilled / others) / 10);
    this.flag(toGo === 0 && leader >= state.seat);
  }

  private purple(state: State, seat: Seat, toGo: number): void {
    const { firstTown, placeOf, worth, seats } = state.layout;
    const full = worth[PURPLE] ?? 0;
    let [close, near, best, theirs, threat, held] = [0, 0, 0, 0, 0, 0];
    for (let town = firstTown[PURPLE] ?? 0; town < placeOf.length; town++) {
      const place = placeOf[town] ?? 0;
      const holders = state.holders[place] ?? 0;
      const now = purpleShare(full, countOf(holders));
      const share = purpleShare(full, countOf(holders) + 1);
      const own = (holders & (1 << seat)) !== 0;
      if (own) held += now;
      for (let each = 0; each < seats; each++) {
        if (holders & (1 << each)) continue;
        const reach = reachOf(state, each, place);
        if (each === seat) {
          const gain = share + ((now - share) * countOf(holders)) / (seats - 1);
          if (reach <= 4) close += gain;
          near += gain * nearness(reach);
          best = max(best, gain * nearness(reach));
        } else {
          theirs += share * nearness(reach);
          if (own) threat += (now - share) * nearness(reach);
        }
      }
    }
    this.put(min(close, 16) / 8);
    this.put(min(near, 16) / 8);
    this.put(min(best, 8) / 4);
    this.put(min(theirs / (seats - 1), 16) / 8);
    this.put(min(threat, 16) / 6);
    this.put(min(held, 20) / 10);
    this.put(toGo <= 1 ? min(close, 16) / 8 : 0);
    this.put(toGo <= 1 ? min(threat, 16) / 6 : 0);
  }
}
