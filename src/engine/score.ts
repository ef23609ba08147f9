import { boardOf } from "./board.ts";
import { companyOf, type Position } from "./game.ts";
import { count, range, sum } from "./lists.ts";
import { isLinked } from "./network.ts";
import { MOST_SEATS } from "./numbers.ts";
import { isSolo } from "./rules.ts";
import type { Colour, Hex, Seat } from "./vocabulary.ts";

export interface Score {
  readonly money: number;
  readonly contracts: number;
  readonly factories: number;
  readonly cities: number;
  /** Only under the fair start. */
  readonly headStart?: number;
  readonly total: number;
}

/** What an emptied city of this colour gives its factory's owner, or what a purple city has to share out. */
export function worthOf(position: Position, colour: Colour): number {
  const spares = count(position.spare, (tile) => tile === colour);
  if (colour !== "purple") return position.rules.emptiedCityPoints + spares;
  return isSolo(position) ? position.rules.soloPurplePoints : position.rules.purpleCityPoints + spares;
}

/** What each of `holders` companies gets for a purple city in all their networks. */
export function purpleShare(position: Position, holders: number): number {
  if (isSolo(position)) return position.rules.soloPurplePoints;
  return holders === MOST_SEATS ? 0 : Math.floor(worthOf(position, "purple") / holders);
}

export function holdersOf(position: Position, city: Hex): Seat[] {
  return range(position.companies.length).filter((seat) => isLinked(position, city, seat));
}

/** Every seat's score, as if the game ended now. */
export function scoresOf(position: Position): Score[] {
  const purples = boardOf(position.map).cities.filter(({ hex }) => position.tiles[hex] === "purple");
  const holders = purples.map(({ hex }) => holdersOf(position, hex));
  return position.companies.map((company, seat) => {
    const money = Math.floor(company.money / position.rules.moneyPerPoint);
    const contracts = sum(company.fulfilled, (contract) => contract.points);
    const factories = sum(position.factories, (factory) =>
      factory.seat === seat && factory.goods === 0 ? worthOf(position, factory.good) : 0,
    );
    const cities = sum(holders, (seats) => (seats.includes(seat) ? purpleShare(position, seats.length) : 0));
    const headStart = position.rules.headStart?.[seat];
    const total = money + contracts + factories + cities + (headStart ?? 0);
    return { money, contracts, factories, cities, ...(headStart !== undefined && { headStart }), total };
  });
}

/** Every seat's place, from 1. Fulfilled contracts break a tie on points; seats that still tie share a place. */
export function placesOf(position: Position): number[] {
  const results = scoresOf(position).map(({ total }, seat) => ({
    total,
    fulfilled: companyOf(position, seat).fulfilled.length,
  }));
  return results.map((own) => 1 + count(results, (it) => (it.total - own.total || it.fulfilled - own.fulfilled) > 0));
}

export function winnersOf(position: Position, forfeits: readonly Seat[] = []): Seat[] {
  if (!position.over || isSolo(position)) return [];
  const places = placesOf(position).map((place, seat) => (forfeits.includes(seat) ? Infinity : place));
  const best = Math.min(...places, MOST_SEATS);
  return places.flatMap((place, seat) => (place === best ? [seat] : []));
}

/** 1 for a win, a fraction for a shared one, otherwise 0. */
export function winShare(position: Position, seat: Seat): number {
  const winners = winnersOf(position);
  return winners.includes(seat) ? 1 / winners.length : 0;
}
