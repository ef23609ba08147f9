import type { Seat } from "../../engine/vocabulary.ts";
import type { Layout } from "./layout.ts";

export const UNSEEN = -1;
export const UNREACHED = 99;
/** In `ground`, above one bit for each edge in use. */
export const ONE_TRACK = 64;
const LISTS_BY_SEAT = 12;

/** A position in the model. Every list is a window on `all`. */
export class State {
  round = 1;
  seat: Seat = 0;
  actionsLeft = 0;
  bonus = 0;
  /** What is left of a track action that has finished a link, and may begin another. */
  placementsLeft = 0;
  over = false;
  deckSize = 0;
  /** How many cards have been taken from the pile of unseen ones. */
  dealt = 0;
  linkCount = 0;

  readonly all: Int32Array;
  // By seat
  readonly money: Int32Array;
  /** Everything but money. */
  readonly points: Int32Array;
  readonly fulfilled: Int32Array;
  readonly factoriesLeft: Int32Array;
  readonly trainsLeft: Int32Array;
  readonly networkSize: Int32Array;
  /** The size of its hand, and how many of those cards it has looked at. */
  readonly held: Int32Array;
  readonly known: Int32Array;
  /** Its unfinished link: the path, the placements still to make, and their price. */
  readonly path: Int32Array;
  readonly tilesLeft: Int32Array;
  readonly owed: Int32Array;
  /** 1 while that link is as the search found it, and may still take any of the layout's ways onward. */
  readonly undecided: Int32Array;
  // By seat, then by card or place
  readonly hands: Int32Array;
  /** The rivals' links between a place and the network: 0 on the network itself. */
  readonly hops: Int32Array;
  /** The atlas's distance from the network, taking an unfinished link as built. */
  readonly distance: Int32Array;
  /** By place, one bit for each seat whose network holds it. */
  readonly holders: Int32Array;
  // By town
  readonly owner: Int32Array;
  readonly goods: Int32Array;
  // By link
  readonly linkFrom: Int32Array;
  readonly linkTo: Int32Array;
  readonly linkSeat: Int32Array;
  /** By cell. */
  readonly ground: Int32Array;

  constructor(readonly layout: Layout) {
    const { seats, places, cells, mostCards } = layout;
    const towns = layout.hexes.length;
    const all = new Int32Array(
      seats * (LISTS_BY_SEAT + mostCards + 2 * places + 3 * layout.rules.trains) + places + 2 * towns + cells,
    );
    let used = 0;
    const take = (length: number): Int32Array => {
      used += length;
      return all.subarray(used - length, used);
    };
    this.all = all;
    this.money = take(seats);
    this.points = take(seats);
    this.fulfilled = take(seats);
    this.factoriesLeft = take(seats);
    this.trainsLeft = take(seats);
    this.networkSize = take(seats);
    this.held = take(seats);
    this.known = take(seats);
    this.path = take(seats);
    this.tilesLeft = take(seats);
    this.owed = take(seats);
    this.undecided = take(seats);
    this.hands = take(seats * mostCards);
    this.hops = take(seats * places);
    this.distance = take(seats * places);
    this.holders = take(places);
    this.owner = take(towns);
    this.goods = take(towns);
    this.linkFrom = take(seats * layout.rules.trains);
    this.linkTo = take(seats * layout.rules.trains);
    this.linkSeat = take(seats * layout.rules.trains);
    this.ground = take(cells);
  }

  copyFrom(other: State): this {
    this.all.set(other.all);
    this.round = other.round;
    this.seat = other.seat;
    this.actionsLeft = other.actionsLeft;
    this.bonus = other.bonus;
    this.placementsLeft = other.placementsLeft;
    this.over = other.over;
    this.deckSize = other.deckSize;
    this.dealt = other.dealt;
    this.linkCount = other.linkCount;
    return this;
  }

  copy(): State {
    return new State(this.layout).copyFrom(this);
  }

  /** How many placements the seat to move would have for track. */
  placements(): number {
    return this.placementsLeft || this.layout.rules.placementsPerAction;
  }

  score(seat: Seat): number {
    return (this.points[seat] ?? 0) + Math.floor((this.money[seat] ?? 0) / this.layout.rules.moneyPerPoint);
  }
}

export function add(list: Int32Array, index: number, amount: number): void {
  list[index] = (list[index] ?? 0) + amount;
}

/** How many seats a mask of holders names. */
export function countOf(holders: number): number {
  return (holders & 1) + ((holders >> 1) & 1) + ((holders >> 2) & 1) + ((holders >> 3) & 1) + (holders >> 4);
}
