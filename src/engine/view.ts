import { type Game, handOf, type Position } from "./game.ts";
import type { Contract, Seat } from "./vocabulary.ts";

/** What anyone in the channel may know. */
export interface PublicView extends Position {
  readonly handSizes: readonly number[];
  readonly deckSize: number;
}

/** What one seat may know. */
export interface SeatView extends PublicView {
  readonly seat: Seat;
  /** Sorted by id. */
  readonly hand: readonly Contract[];
}

/** Names each field, so that a secret added to `Game` stays out until someone lists it here. */
export function publicView(game: Game): PublicView {
  return {
    rules: game.rules,
    map: game.map,
    tiles: game.tiles,
    spare: game.spare,
    companies: game.companies,
    links: game.links,
    factories: game.factories,
    turn: game.turn,
    over: game.over,
    cutOff: game.cutOff,
    bag: game.bag,
    automa: game.automa,
    handSizes: game.hands.map((hand) => hand.length),
    deckSize: game.deck.length,
  };
}

export function seatView(game: Game, seat: Seat): SeatView {
  return { ...publicView(game), seat, hand: handOf(game, seat).toSorted((a, b) => a.id - b.id) };
}
