import { must } from "./lists.ts";
import type { Rules } from "./rules.ts";
import type { Bonus, Colour, Contract, GameMap, Hex, Seat } from "./vocabulary.ts";

/** Track across `hex`, between the edges that face `from` and `to`. */
export interface Tile {
  readonly hex: Hex;
  readonly from: Hex;
  readonly to: Hex;
}

export interface Link {
  readonly seat: Seat;
  readonly from: Hex;
  readonly to: Hex;
  readonly tiles: readonly Tile[];
}

export interface Factory {
  readonly seat: Seat;
  readonly city: Hex;
  readonly good: Colour;
  readonly goods: number;
}

export interface Company {
  readonly money: number;
  readonly fulfilled: readonly Contract[];
  /** The tiles of its unfinished link, from the city outwards; empty if it has none. */
  readonly unfinished: readonly Tile[];
}

export interface Turn {
  /** Counts every turn of the game, from 0. */
  readonly number: number;
  readonly round: number;
  /** Null once the game is over, and in solo until a token is drawn. */
  readonly seat: Seat | null;
  readonly actionsLeft: number;
  readonly bonus: Bonus | null;
}

export interface Automa {
  readonly seat: Seat;
  /** What it is paid for a bonus that it cannot use. */
  readonly difficulty: number;
  /** The corner with the coin, clockwise from the top left. */
  readonly coin: number;
  /** The card turned up for this action, and the hand it came from if the deck was empty. */
  readonly card: { readonly contract: Contract; readonly lender: Seat | null } | null;
}

/** Everything that lies face up. */
export interface Position {
  readonly rules: Rules;
  readonly map: GameMap;
  readonly tiles: Readonly<Record<Hex, Colour>>;
  readonly spare: readonly Colour[];
  readonly companies: readonly Company[];
  /** Finished links, in the order they were finished. */
  readonly links: readonly Link[];
  readonly factories: readonly Factory[];
  readonly turn: Turn;
  readonly over: boolean;
  /** A round after which the game ends whatever the count of contracts, as at a tournament's deadline. */
  readonly cutOff: number | null;
  /** Solo: the tokens still to be drawn this round. */
  readonly bag: readonly Seat[];
  readonly automa: Automa | null;
}

/** The whole truth, secrets included. Outside the engine and the code that saves it, use a view. */
export interface Game extends Position {
  readonly hands: readonly (readonly Contract[])[];
  readonly deck: readonly Contract[];
  readonly setAside: readonly Contract[];
}

export function companyOf(position: Position, seat: Seat): Company {
  return must(position.companies[seat], "company");
}

export function handOf(game: Game, seat: Seat): readonly Contract[] {
  return must(game.hands[seat], "hand");
}

export function factoryAt(position: Position, city: Hex): Factory | undefined {
  return position.factories.find((factory) => factory.city === city);
}

export function withCompany(position: Position, seat: Seat, change: Partial<Company>): readonly Company[] {
  return position.companies.with(seat, { ...companyOf(position, seat), ...change });
}
