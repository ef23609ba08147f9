import { boardOf, type Place, placeOf } from "../board.ts";
import type { Bill } from "../event.ts";
import { companyOf, type Factory, factoryAt, type Game, handOf, type Position } from "../game.ts";
import { must } from "../lists.ts";
import { BANK, type Delivery, type FulfilMove, withoutBankRoutes } from "../move.ts";
import { networkOf, reachOf } from "../network.ts";
import { type Checked, type Outcome, type Refusal, refuse } from "../outcome.ts";
import { isSolo } from "../rules.ts";
import type { Contract, Seat } from "../vocabulary.ts";

export function fulfilContract(game: Game, { seat, contract: id, goods }: FulfilMove): Outcome {
  const deliveries = withoutBankRoutes(goods);
  const hand = handOf(game, seat);
  const turnedUp = game.automa?.seat === seat ? game.automa.card?.contract : undefined;
  const contract = turnedUp?.id === id ? turnedUp : hand.find((card) => card.id === id);
  if (!contract) return refuse({ code: "not-in-hand" });
  const delivered = deliver(game, seat, contract, deliveries);
  if (!delivered.ok) return delivered;
  const { bill, factories } = delivered;
  const { money } = companyOf(game, seat);
  if (bill.total > money) return refuse({ code: "goods-too-dear", price: bill.total, money });

  const companies = game.companies.map((company, payee) => {
    if (payee !== seat) return { ...company, money: company.money + must(bill.seats[payee]) };
    return { ...company, money: money - bill.total + contract.money, fulfilled: [...company.fulfilled, contract] };
  });
  const kept = hand.filter((card) => card !== contract);
  const emptied = factories.filter((now, n) => now.goods === 0 && now !== game.factories[n]).map(({ city }) => city);
  const automa = game.automa && turnedUp ? { ...game.automa, card: null } : game.automa;
  return {
    ok: true,
    game: { ...game, companies, factories, hands: game.hands.with(seat, kept), automa },
    event: { did: "fulfil", seat, contract, deliveries, bill, emptied },
  };
}

/** Checks a contract's deliveries and prices them, whether or not the seat can pay. */
export function deliver(
  position: Position,
  seat: Seat,
  contract: Contract,
  deliveries: readonly Delivery[],
): Checked<{ readonly bill: Bill; readonly factories: readonly Factory[] }> {
  const network = networkOf(position, seat);
  if (network.size === 0) return refuse({ code: "no-network" });
  if (deliveries.length !== contract.goods.length) {
    return refuse({ code: "delivery-count", needed: contract.goods.length });
  }

  const factories = [...position.factories];
  for (const [n, delivery] of deliveries.entries()) {
    if (delivery.from === BANK) continue;
    const good = must(contract.goods[n]);
    const index = factories.findIndex(({ city }) => city === delivery.from);
    const factory = factories[index];
    if (!factory || factory.good !== good || factory.goods === 0) {
      return refuse({ code: "no-such-good", city: delivery.from, good });
    }
    const refusal = checkRoute(position, network, delivery);
    if (refusal) return refuse(refusal);
    factories[index] = { ...factory, goods: factory.goods - 1 };
  }

  // The bank comes last, because the contract's other goods may have used up the map's.
  const fromBank = contract.goods.filter((_, n) => deliveries[n]?.from === BANK);
  if (fromBank.length > 0) {
    const board = boardOf(position.map);
    const reach = reachOf(position, network);
    const stocked = factories.find(
      ({ city, good, goods }) => goods > 0 && fromBank.some((sold) => sold === good) && reach.has(placeOf(board, city)),
    );
    if (stocked) return refuse({ code: "map-has-good", city: stocked.city, good: stocked.good });
  }
  return { ok: true, bill: billFor(position, seat, deliveries), factories };
}

/** Prices deliveries that are known to be sound. */
export function billFor(position: Position, seat: Seat, deliveries: readonly Delivery[]): Bill {
  const seats = position.companies.map(() => 0);
  let bank = 0;
  let total = 0;
  const pay = (payee: Seat | typeof BANK, amount: number): void => {
    if (payee === seat) return;
    total += amount;
    if (payee === BANK || isSolo(position)) bank += amount;
    else seats[payee] = must(seats[payee]) + amount;
  };
  for (const { from, via = [] } of deliveries) {
    if (from === BANK) pay(BANK, position.rules.bankPrice);
    else {
      pay(must(factoryAt(position, from)).seat, position.rules.rivalFee);
      for (const link of via) pay(must(position.links[link]).seat, position.rules.rivalFee);
    }
  }
  return { total, bank, seats };
}

function checkRoute(position: Position, network: ReadonlySet<Place>, delivery: Delivery): Refusal | undefined {
  const board = boardOf(position.map);
  const city = delivery.from;
  let here = placeOf(board, city);
  const visited = [here];
  for (const index of delivery.via ?? []) {
    const link = position.links[index];
    if (!link) return { code: "broken-route", city };
    const from = placeOf(board, link.from);
    const to = placeOf(board, link.to);
    if (here !== from && here !== to) return { code: "broken-route", city };
    if (network.has(here)) return { code: "route-too-long", city };
    here = here === from ? to : from;
    if (visited.includes(here)) return { code: "route-too-long", city };
    visited.push(here);
  }
  return network.has(here) ? undefined : { code: "route-misses-network", city };
}
