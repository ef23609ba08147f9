import type { Seat } from "../../engine/vocabulary.ts";
import { Prices } from "../model/goods.ts";
import { BONUS, PURPLE } from "../model/layout.ts";
import { toGoIn } from "../model/outcome.ts";
import { countOf, type State } from "../model/state.ts";
import { purpleShare } from "../model/track.ts";
import { ColourFeatures, flag, nearness, reachOf } from "./colour-features.ts";
import { INPUTS, TABLE } from "./inputs.ts";

const { min, max } = Math;

/**
 * Describes a position from one seat, as numbers mostly between 0 and 1. Of rivals' hands it reads only the size.
 * Any change here needs the network to be trained again.
 */
export class Features {
  readonly inputs = new Float64Array(INPUTS);
  private readonly prices = new Prices();
  private readonly colours = new ColourFeatures(this.inputs);

  describe(state: State, seat: Seat): Float64Array {
    const toGo = toGoIn(state);
    this.prices.update(state, seat);
    this.colours.describe(state, seat, this.prices, toGo);
    this.turn(state, seat, toGo);
    this.company(state, seat, toGo);
    this.hand(state, seat, toGo);
    this.rivals(state, seat, toGo);
    this.purple(state, seat, toGo);
    return this.inputs;
  }

  private turn(state: State, seat: Seat, toGo: number): void {
    const { inputs } = this;
    const { seats, cutOff } = state.layout;
    const moving = state.seat === seat;
    inputs[TABLE.twoSeats] = flag(seats === 2);
    inputs[TABLE.threeSeats] = flag(seats === 3);
    inputs[TABLE.fourSeats] = flag(seats === 4);
    inputs[TABLE.fiveSeats] = flag(seats === 5);
    inputs[TABLE.turnOrder] = seat / (seats - 1);
    inputs[TABLE.lastSeat] = flag(seat === seats - 1);
    inputs[TABLE.oneAction] = flag(moving && state.actionsLeft >= 1);
    inputs[TABLE.twoActions] = flag(moving && state.actionsLeft >= 2);
    inputs[TABLE.placementLeft] = flag(moving && state.placementsLeft > 0);
    inputs[TABLE.trackBonus] = flag(moving && state.bonus === BONUS.track);
    inputs[TABLE.factoryBonus] = flag(moving && state.bonus === BONUS.factory);
    inputs[TABLE.drawBonus] = flag(moving && state.bonus === BONUS.draw);
    inputs[TABLE.toGo] = toGo / 10;
    inputs[TABLE.toGoTo5] = min(toGo, 5) / 5;
    inputs[TABLE.twoToGo] = flag(toGo <= 2);
    inputs[TABLE.oneToGo] = flag(toGo <= 1);
    inputs[TABLE.lastRound] = flag(toGo === 0);
    inputs[TABLE.lastTurnPlayed] = flag(toGo === 0 && state.seat > seat);
    inputs[TABLE.round] = min(state.round, 25) / 15;
    inputs[TABLE.cutOffNear] = max(0, 4 - (cutOff - state.round)) / 4;
  }

  private company(state: State, seat: Seat, toGo: number): void {
    const { inputs } = this;
    const { contractsToEnd, moneyPerPoint, placementsPerAction } = state.layout.rules;
    const money = state.money[seat] ?? 0;
    const tilesLeft = state.tilesLeft[seat] ?? 0;
    const owed = tilesLeft > 0 ? (state.owed[seat] ?? 0) : 0;
    const ownToGo = max(0, contractsToEnd - (state.fulfilled[seat] ?? 0));
    inputs[TABLE.ownToGo] = ownToGo / 10;
    inputs[TABLE.ownToGoTo4] = min(ownToGo, 4) / 4;
    inputs[TABLE.ownTwoToGo] = flag(ownToGo <= 2);
    inputs[TABLE.ownOneToGo] = flag(ownToGo <= 1);
    inputs[TABLE.moneyTo2] = min(money, 2) / 2;
    inputs[TABLE.moneyTo5] = min(money, 5) / 5;
    inputs[TABLE.moneyTo10] = min(money, 10) / 10;
    inputs[TABLE.moneyTo25] = min(money, 25) / 25;
    inputs[TABLE.oddMoneyAtEnd] = toGo === 0 ? (money % moneyPerPoint) / moneyPerPoint : 0;
    inputs[TABLE.noNetwork] = flag(state.networkSize[seat] === 0);
    inputs[TABLE.networkSize] = (state.networkSize[seat] ?? 0) / 12;
    inputs[TABLE.factoriesLeft] = min(state.factoriesLeft[seat] ?? 0, 4) / 4;
    inputs[TABLE.building] = flag(tilesLeft > 0);
    inputs[TABLE.severalTilesLeft] = flag(tilesLeft > 1);
    inputs[TABLE.tilesBeyondAction] = min(6, max(0, tilesLeft - placementsPerAction)) / 2;
    inputs[TABLE.owed] = min(owed, 8) / 4;
    inputs[TABLE.cannotPayOwed] = flag(owed > money);
  }

  private hand(state: State, seat: Seat, toGo: number): void {
    const { inputs } = this;
    const { needs, cardPoints, cardMoney, cardBonus, mostCards, rules } = state.layout;
    const money = state.money[seat] ?? 0;
    const held = state.held[seat] ?? 0;
    const known = state.known[seat] ?? 0;
    let points = 0;
    let totalGain = 0;
    let bestGain = 0;
    let lowestPrice = 12;
    let cheapCards = 0;
    let trackCards = 0;
    let factoryCards = 0;
    let drawCards = 0;
    // These go by the cards that it can pay for.
    let payable = 0;
    let bestProfit = 0;
    let bestPayableGain = 0;
    let secondPayableGain = 0;
    let payableBonus = false;
    for (let slot = 0; slot < known; slot++) {
      const card = state.hands[seat * mostCards + slot] ?? 0;
      const price = this.prices.ofCard(needs, card);
      const profit = (cardMoney[card] ?? 0) - price;
      const gain = min(12, (cardPoints[card] ?? 0) + profit / rules.moneyPerPoint);
      const bonus = cardBonus[card] ?? 0;
      points += min(12, cardPoints[card] ?? 0);
      totalGain += gain;
      bestGain = max(bestGain, gain);
      lowestPrice = min(lowestPrice, price);
      if (bonus === BONUS.track) trackCards++;
      else if (bonus === BONUS.factory) factoryCards++;
      else if (bonus === BONUS.draw) drawCards++;
      if (price <= 2) cheapCards++;
      if (price > money) continue;
      payable++;
      bestProfit = max(bestProfit, profit);
      secondPayableGain = max(secondPayableGain, min(bestPayableGain, gain));
      bestPayableGain = max(bestPayableGain, gain);
      if (bonus) payableBonus = true;
    }
    const usableShare = known > 0 ? min(known, 8, toGo + 1) / known : 0;
    const surplus = held - (rules.contractsToEnd - (state.fulfilled[seat] ?? 0));
    inputs[TABLE.cardsTo1] = min(held, 1);
    inputs[TABLE.cardsTo2] = min(held, 2) / 2;
    inputs[TABLE.cardsTo4] = min(held, 4) / 4;
    inputs[TABLE.cardsTo10] = min(held, 10) / 6;
    inputs[TABLE.unseenCards] = (held - known) / 2;
    inputs[TABLE.surplusCards] = max(-6, min(4, surplus)) / 4;
    inputs[TABLE.usablePoints] = (points * usableShare) / 25;
    inputs[TABLE.usableGain] = (totalGain * usableShare) / 25;
    inputs[TABLE.bestGain] = bestGain / 8;
    inputs[TABLE.bestPayableGain] = bestPayableGain / 8;
    inputs[TABLE.secondPayableGain] = secondPayableGain / 8;
    inputs[TABLE.gainThisTurn] = state.seat === seat && state.actionsLeft > 0 ? bestPayableGain / 8 : 0;
    inputs[TABLE.payableTo1] = min(payable, 1);
    inputs[TABLE.payableTo4] = min(payable, 4) / 3;
    inputs[TABLE.cheapCards] = min(cheapCards, 4) / 3;
    inputs[TABLE.lowestPrice] = lowestPrice / 8;
    inputs[TABLE.shortfall] = min(6, max(0, lowestPrice - money)) / 4;
    inputs[TABLE.bestProfit] = min(bestProfit, 6) / 4;
    inputs[TABLE.trackCards] = min(trackCards, 3) / 2;
    inputs[TABLE.factoryCards] = min(factoryCards, 3) / 2;
    inputs[TABLE.drawCards] = min(drawCards, 3) / 2;
    inputs[TABLE.payableBonus] = flag(payableBonus);
    inputs[TABLE.deckSize] = min(state.deckSize, 8) / 8;
  }

  private rivals(state: State, seat: Seat, toGo: number): void {
    const { inputs } = this;
    const { seats } = state.layout;
    const { contractsToEnd } = state.layout.rules;
    const { ripePoints } = this.colours;
    let leader = 0;
    let leaderStanding = -Infinity;
    let racer = 0;
    let racerPace = -1;
    // Totals over all rivals
    let money = 0;
    let cards = 0;
    let network = 0;
    let building = 0;
    let fulfilled = 0;
    for (let rival = 0; rival < seats; rival++) {
      if (rival === seat) continue;
      const standing = state.score(rival) + (ripePoints[rival] ?? 0);
      const held = min(state.held[rival] ?? 0, 6);
      const pace = (state.fulfilled[rival] ?? 0) + held / 8;
      if (standing > leaderStanding) {
        leader = rival;
        leaderStanding = standing;
      }
      if (pace > racerPace) {
        racer = rival;
        racerPace = pace;
      }
      money += min(state.money[rival] ?? 0, 10);
      cards += held;
      network += state.networkSize[rival] ?? 0;
      building += min(1, state.tilesLeft[rival] ?? 0);
      fulfilled += state.fulfilled[rival] ?? 0;
    }
    const lead = state.score(seat) - state.score(leader);
    const leadWithStock = lead + (ripePoints[seat] ?? 0) - (ripePoints[leader] ?? 0);
    const racerToGo = max(0, contractsToEnd - (state.fulfilled[racer] ?? 0));
    const rivals = seats - 1;
    inputs[TABLE.lead] = max(-40, min(40, lead)) / 20;
    inputs[TABLE.leadWithStock] = leadWithStock / (6 + 2 * toGo + Math.abs(leadWithStock));
    inputs[TABLE.leadNearEnd] = toGo <= 2 ? lead / (4 + Math.abs(lead)) : 0;
    inputs[TABLE.leaderStock] = (ripePoints[leader] ?? 0) / 8;
    inputs[TABLE.leaderToGo] = max(0, contractsToEnd - (state.fulfilled[leader] ?? 0)) / 10;
    inputs[TABLE.leaderCards] = min(state.held[leader] ?? 0, 6) / 4;
    inputs[TABLE.racerToGo] = racerToGo / 10;
    inputs[TABLE.racerToGoTo4] = min(racerToGo, 4) / 4;
    inputs[TABLE.racerCardsShort] = min(3, max(0, racerToGo - (state.held[racer] ?? 0))) / 3;
    inputs[TABLE.racerMoney] = min(state.money[racer] ?? 0, 8) / 8;
    inputs[TABLE.rivalMoney] = money / rivals / 10;
    inputs[TABLE.rivalCards] = cards / rivals / 4;
    inputs[TABLE.rivalNetwork] = network / rivals / 12;
    inputs[TABLE.rivalsBuilding] = building / rivals;
    inputs[TABLE.rivalToGo] = (contractsToEnd - fulfilled / rivals) / 10;
    inputs[TABLE.leaderMovesAgain] = flag(toGo === 0 && leader >= state.seat);
  }

  private purple(state: State, seat: Seat, toGo: number): void {
    const { inputs } = this;
    const { firstTown, placeOf, worth, seats } = state.layout;
    const full = worth[PURPLE] ?? 0;
    let close = 0;
    let near = 0;
    let best = 0;
    let nearRivals = 0;
    let atRisk = 0;
    let held = 0;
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
          nearRivals += share * nearness(reach);
          if (own) atRisk += (now - share) * nearness(reach);
        }
      }
    }
    inputs[TABLE.purpleClose] = min(close, 16) / 8;
    inputs[TABLE.purpleNear] = min(near, 16) / 8;
    inputs[TABLE.purpleBest] = min(best, 8) / 4;
    inputs[TABLE.purpleNearRivals] = min(nearRivals / (seats - 1), 16) / 8;
    inputs[TABLE.purpleAtRisk] = min(atRisk, 16) / 6;
    inputs[TABLE.purpleHeld] = min(held, 20) / 10;
    inputs[TABLE.purpleCloseAtEnd] = toGo <= 1 ? min(close, 16) / 8 : 0;
    inputs[TABLE.purpleAtRiskAtEnd] = toGo <= 1 ? min(atRisk, 16) / 6 : 0;
  }
}
