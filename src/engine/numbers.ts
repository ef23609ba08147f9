import type { TileMix } from "./vocabulary.ts";

// What the box and the table fix. Every number that a house rule could change is in `Rules`.

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 5;
export const TILE_MIX: TileMix = { black: 7, grey: 7, white: 7, orange: 7, purple: 5 };
export const TRACKS_PER_HEX = 2;
export const SOLO_COMPANIES = 5;
export const HARDEST_AUTOMA = 15;
