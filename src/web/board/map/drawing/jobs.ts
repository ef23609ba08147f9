// What the page asks of the worker that draws the map, and what it gets back.
import type { Position } from "../../../../engine/game.ts";
import type { Colour, GameMap, Hex, Seat } from "../../../../engine/vocabulary.ts";
import type { Marks } from "../../../../render/marks.ts";
import type { Rect } from "../../../../render/pen.ts";
import type { Square } from "./squares.ts";

/** A hex that invites a tap, with the price of a tile on it if that is what the tap leads to. */
export interface Offer<Price = number> {
  readonly hex: Hex;
  readonly price?: Price | undefined;
  /** It is the hex that the next tile goes on, and only shows its price. */
  readonly next?: boolean;
}

/** All that is drawn on the terrain. */
export interface Subject {
  readonly position: Position;
  readonly marks: Marks;
  readonly offers: readonly Offer<{ readonly text: string; readonly free: boolean }>[];
  /** Hexes whose tile is taken back. */
  readonly lifted: readonly Hex[];
  /** Hexes that show their names at any zoom. */
  readonly named: readonly Hex[];
}

/** How large a picture of the map is. */
export interface Level {
  /** Pixels to each map unit. */
  readonly scale: number;
  /** CSS pixels to each map unit, which decides the lettering. A picture that is only glimpsed has none. */
  readonly zoom: number | null;
}

/** Where a city's name stands, in map units. */
export interface Plate {
  readonly city: Hex;
  readonly box: Rect;
}

export interface SquaresJob {
  /** Each of these two is sent only when it has changed. */
  readonly map: GameMap | undefined;
  readonly subject: (Omit<Subject, "position"> & { readonly position: Omit<Position, "map"> }) | undefined;
  readonly level: Level;
  /** Each with the contents of the picture that the page has of it. */
  readonly squares: readonly (Square & { readonly contents: string | undefined })[];
}

export interface DrawnSquares {
  /** Those whose contents have changed. */
  readonly squares: readonly (Square & { readonly contents: string; readonly picture: ImageBitmap })[];
  readonly plates: readonly Plate[];
}

/** A locomotive, and a wagon for each good. */
export interface TrainJob {
  readonly seat: Seat;
  readonly goods: readonly Colour[];
  readonly scale: number;
}

export interface Sprite {
  readonly picture: ImageBitmap;
  /** In pixels from the piece's origin. */
  readonly box: Rect;
}

export type Job = SquaresJob | TrainJob;
export type Answer = { readonly drawn: DrawnSquares | readonly Sprite[] } | { readonly fault: string };
