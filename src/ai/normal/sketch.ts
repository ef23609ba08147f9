import { boardOf, placeOf } from "../../engine/board.ts";
import { companyOf, factoryAt } from "../../engine/game.ts";
import { count, groupBy, must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { worthOf } from "../../engine/score.ts";
import type { SeatView } from "../../engine/view.ts";
import { COLOURS, type Contract, GOODS, type Hex, type Seat } from "../../engine/vocabulary.ts";
import { type Road, roadsAhead, roadsOnBareMap } from "../roads.ts";

export const UNREACHED = 99;

export interface Card {
  readonly contract: Contract;
  /** How many goods of each colour it asks for. */
  readonly needs: readonly number[];
}

/** A city, with its place and its colour as indices. */
export interface Town {
  readonly hex: Hex;
  readonly place: number;
  readonly colour: number;
  readonly worth: number;
  /** Whose factory it has. */
  readonly owner: Seat | undefined;
  readonly goods: number;
}

/** The facts that `normal` weighs, from the seat to move. It is only read: no move is ever played on it. */
export interface Sketch {
  readonly view: SeatView;
  readonly money: number;
  readonly hand: readonly Card[];
  readonly factoriesLeft: number;
  /** Whether it has an unfinished link. */
  readonly building: boolean;
  /** The links that it could build next. */
  readonly roads: readonly Road[];
  readonly towns: readonly Town[];
  /** The number of contracts, and the round, that end the game. Either may be infinite. */
  readonly contractsToEnd: number;
  readonly lastRound: number;
  // By place
  readonly townsAt: ReadonlyMap<number, readonly Town[]>;
  readonly bareRoads: readonly (readonly Road[])[];
  /** How many networks hold it. */
  readonly holders: readonly number[];
  /** The rivals' links between it and the seat's network: 0 on the network itself. */
  readonly hops: readonly number[];
}

export function sketchOf(view: SeatView): Sketch {
  const { seat, rules } = view;
  const board = boardOf(view.map);
  const { money, unfinished } = companyOf(view, seat);
  const towns = board.cities.map(({ hex, place }): Town => {
    const colour = must(view.tiles[hex]);
    const { seat: owner, goods = 0 } = factoryAt(view, hex) ?? {};
    return {
      hex,
      place: must(place).index,
      colour: COLOURS.indexOf(colour),
      worth: worthOf(view, colour),
      owner,
      goods,
    };
  });
  const links = view.links.map(({ seat: owner, from, to }) => ({
    owner,
    from: placeOf(board, from).index,
    to: placeOf(board, to).index,
  }));
  const holds = (holder: Seat, place: number): boolean =>
    links.some(({ owner, from, to }) => owner === holder && (from === place || to === place));
  const seats = [...view.companies.keys()];
  const onNetwork = board.places.map(({ index }) => holds(seat, index));
  return {
    view,
    money,
    hand: view.hand.map(cardOf),
    factoriesLeft: rules.factories - count(view.factories, (factory) => factory.seat === seat),
    building: unfinished.length > 0,
    roads: roadsAhead(view, seat),
    towns,
    contractsToEnd: isSolo(view) ? Infinity : rules.contractsToEnd,
    lastRound: isSolo(view) ? rules.soloRounds : (view.cutOff ?? Infinity),
    townsAt: groupBy(towns, ({ place }) => place),
    bareRoads: roadsOnBareMap(view),
    holders: board.places.map(({ index }) => count(seats, (holder) => holds(holder, index))),
    hops: hopsFrom(onNetwork, links),
  };
}

function cardOf(contract: Contract): Card {
  return { contract, needs: GOODS.map((colour) => count(contract.goods, (good) => good === colour)) };
}

function hopsFrom(onNetwork: readonly boolean[], links: readonly { from: number; to: number }[]): number[] {
  const hops = onNetwork.map((on): number => (on ? 0 : UNREACHED));
  for (let changed = true; changed; ) {
    changed = false;
    for (const { from, to } of links) {
      const [atFrom, atTo] = [must(hops[from]), must(hops[to])];
      if (Math.abs(atFrom - atTo) <= 1) continue;
      hops[atFrom > atTo ? from : to] = Math.min(atFrom, atTo) + 1;
      changed = true;
    }
  }
  return hops;
}
