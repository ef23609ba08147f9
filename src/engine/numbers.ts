import type { TileMix } from "./vocabulary.ts";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 5;
export const TILE_MIX: TileMix = { black: 7, grey: 7, white: 7, orange: 7, purple: 5 };
export const TRAINS = 21;
export const FACTORIES = 15;
export const STARTING_HAND = 5;
export const STARTING_MONEY = 5;

export const ACTIONS_PER_TURN = 2;
export const PLACEMENTS_PER_ACTION = 2;
export const TRACKS_PER_HEX = 2;
export const CARDS_PER_DRAW = 2;
export const MONEY_PER_ACTION = 3;

export const TERRAIN_PRICE = { plain: 0, hill: 2, mountain: 4 } as const;
export const CROSSING_PRICE = 2;
export const RIVAL_FEE = 1;
export const BANK_PRICE = 5;

export const MONEY_PER_POINT = 5;
export const EMPTIED_CITY_POINTS = 2;
export const PURPLE_CITY_POINTS = 4;

export const SOLO_COMPANIES = 5;
export const SOLO_ROUNDS = 8;
export const SOLO_PURPLE_POINTS = 1;
export const HARDEST_AUTOMA = 15;

export function goodsPerFactory(seats: number): number {
  return seats === 2 ? 4 : 5;
}

export function contractsToEnd(seats: number): number {
  if (seats <= 2) return 14;
  if (seats === 3) return 11;
  return seats === 4 ? 9 : 8;
}
