import { boardOf, placeOf } from "../engine/board.ts";
import { factoryAt } from "../engine/game.ts";
import { count, must, sum } from "../engine/lists.ts";
import { isSolo, type Rules } from "../engine/rules.ts";
import { worthOf } from "../engine/score.ts";
import type { SeatView } from "../engine/view.ts";
import { type Bonus, COLOURS, type Contract, GOODS, type Seat } from "../engine/vocabulary.ts";
import { type Road, roadsAhead, roadsOnBareMap } from "./roads.ts";

// A sketch is the game with the hexes left out: places, links and goods as small numbers, changed in place.
// It plays some fifty times faster than real routing, which is what lets `hard` finish hundreds of games per move.
// It only ever ranks options. The move that is made is planned on the real board and checked by the engine.

export const PURPLE = COLOURS.indexOf("purple");
export const NOBODY = -1;
export const UNREACHED = 99;

export interface Card {
  readonly contract: Contract;
  /** How many goods of each colour it asks for. */
  readonly needs: readonly number[];
}

export interface Town {
  readonly hex: string;
  readonly place: number;
  readonly colour: number;
  readonly worth: number;
  owner: Seat;
  goods: number;
}

export interface Line {
  readonly seat: Seat;
  readonly from: number;
  readonly to: number;
}

export interface Firm {
  readonly seat: Seat;
  money: number;
  points: number;
  fulfilled: number;
  factoriesLeft: number;
  hand: Card[];
  /** For each place, the rivals' links between it and this network: 0 on the network itself. */
  hops: number[];
  /** For each place, the first link on that way. */
  firstHop: (Line | undefined)[];
  /** How many lines there were when `hops` was worked out. */
  linesSeen: number;
  roads: readonly Road[];
  building: boolean;
}

export interface Sketch {
  readonly rules: Rules;
  readonly target: number;
  readonly goodsPerFactory: number;
  readonly bareRoads: readonly (readonly Road[])[];
  readonly towns: readonly Town[];
  readonly townsAt: readonly (readonly Town[])[];
  readonly firms: readonly Firm[];
  readonly lines: Line[];
  /** For each place, how many networks hold it. */
  readonly holders: number[];
  /** Drawn from the end. */
  deck: Card[];
  /** A round after which the game ends in any case. */
  readonly cutOff: number;
  round: number;
  seat: Seat;
  actionsLeft: number;
  bonus: Bonus | null;
  over: boolean;
}

export function cardOf(contract: Contract): Card {
  return { contract, needs: GOODS.map((colour) => count(contract.goods, (good) => good === colour)) };
}

/** Sketches a view. Only its own seat has cards and roads until `hard` fills in the rest. */
export function sketchOf(view: SeatView): Sketch {
  const board = boardOf(view.map);
  const towns = board.cities.map(({ hex, place }): Town => {
    const colour = must(view.tiles[hex]);
    const { seat = NOBODY, goods = 0 } = factoryAt(view, hex) ?? {};
    return {
      hex,
      place: must(place).index,
      colour: COLOURS.indexOf(colour),
      worth: worthOf(view, colour),
      owner: seat,
      goods,
    };
  });
  const lines = view.links.map(({ seat, from, to }) => ({
    seat,
    from: placeOf(board, from).index,
    to: placeOf(board, to).index,
  }));
  const holds = (seat: Seat, place: number): boolean =>
    lines.some((line) => line.seat === seat && (line.from === place || line.to === place));
  const firms = view.companies.map(
    ({ money, fulfilled, unfinished }, seat): Firm => ({
      seat,
      money,
      points: sum(fulfilled, ({ points }) => points),
      fulfilled: fulfilled.length,
      factoriesLeft: view.rules.factories - count(view.factories, (factory) => factory.seat === seat),
      hand: seat === view.seat ? view.hand.map(cardOf) : [],
      hops: board.places.map(({ index }) => (holds(seat, index) ? 0 : UNREACHED)),
      firstHop: board.places.map(() => undefined),
      linesSeen: 0,
      roads: seat === view.seat ? roadsAhead(view, seat) : [],
      building: unfinished.length > 0,
    }),
  );
  const solo = isSolo(view);
  return {
    rules: view.rules,
    target: solo ? Infinity : view.rules.contractsToEnd,
    goodsPerFactory: view.rules.goodsPerFactory,
    bareRoads: roadsOnBareMap(view),
    towns,
    townsAt: byPlace(towns, board.places.length),
    firms,
    lines,
    holders: board.places.map(({ index }) => count(firms, ({ hops }) => hops[index] === 0)),
    deck: [],
    cutOff: solo ? view.rules.soloRounds : (view.cutOff ?? Infinity),
    round: view.turn.round,
    seat: view.seat,
    actionsLeft: view.turn.actionsLeft,
    bonus: view.turn.bonus,
    over: false,
  };
}

export function copyOf(sketch: Sketch): Sketch {
  const towns = sketch.towns.map((town) => ({ ...town }));
  return {
    ...sketch,
    towns,
    townsAt: byPlace(towns, sketch.townsAt.length),
    firms: sketch.firms.map((firm) => ({
      ...firm,
      hand: firm.hand.slice(),
      hops: firm.hops.slice(),
      firstHop: firm.firstHop.slice(),
    })),
    lines: sketch.lines.slice(),
    holders: sketch.holders.slice(),
    deck: sketch.deck.slice(),
  };
}

/** Brings a firm's `hops` up to date. Lines are only ever added, so distances only ever shrink. */
export function updateHops({ lines }: Sketch, firm: Firm): void {
  const { hops, firstHop } = firm;
  for (let changed = firm.linesSeen < lines.length; changed; ) {
    changed = false;
    for (const line of lines) {
      const from = hops[line.from] ?? UNREACHED;
      const to = hops[line.to] ?? UNREACHED;
      if (Math.abs(from - to) <= 1) continue;
      const farther = from > to ? line.from : line.to;
      hops[farther] = Math.min(from, to) + 1;
      firstHop[farther] = line;
      changed = true;
    }
  }
  firm.linesSeen = lines.length;
}

/** The factory from which the real planner would take the firm's next good of a colour. */
export function sourceOf({ towns }: Sketch, firm: Firm, colour: number): Town | undefined {
  let best: Town | undefined;
  let lowest = Infinity;
  for (const town of towns) {
    if (town.goods === 0 || town.colour !== colour) continue;
    const hops = firm.hops[town.place] ?? UNREACHED;
    const rank = town.owner === firm.seat ? hops * 32 + town.goods : hops * 32 + 60 - town.goods;
    if (hops < UNREACHED && rank < lowest) {
      best = town;
      lowest = rank;
    }
  }
  return best;
}

function byPlace(towns: readonly Town[], places: number): Town[][] {
  const townsAt: Town[][] = [];
  while (townsAt.length < places) townsAt.push([]);
  for (const town of towns) townsAt[town.place]?.push(town);
  return townsAt;
}
