import type { Colour, Seat } from "../engine/vocabulary.ts";

// The binding, and what is printed on it.
export const COVER = "#1d3438";
export const PANEL = "#2b484c";
export const MUTED = "#a9bdb8";
export const GOLD = "#e9c46a";

// Paper, and what is printed on it.
export const PAPER = "#faf3dd";
export const INK = "#2b221c";
export const FADED = "#6f6049";
export const RULE = "#cdbb92";
export const STAMP = "#a3322a";
export const READY = "#23694a";
export const WHITE = "#ffffff";

export const GROUND = {
  sea: "#6ba5ad",
  shallows: "#80b5b8",
  surf: "#9cc8c3",
  waterLine: "#57919d",
  river: "#5f9fb0",
  shore: "#3d5558",
  abroad: "#bdb293",
  abroadLine: "#aea283",
  frontier: "#968a6b",
  border: "#6b5639",
  seam: "#c6b583",
  plain: "#f0e2b6",
  plainShade: "#d5c796",
  foothill: "#e3e4ad",
  hill: "#ccd497",
  hillLit: "#dfe3ab",
  hillShade: "#a7b77a",
  hillLine: "#7d8b52",
  mountain: "#c9bd90",
  mountainLit: "#ecdcb6",
  mountainShade: "#9d8f7e",
  mountainLine: "#66584a",
  roof: "#b9714f",
  coordinate: "#8b7d58",
} as const;

/** A colour, and one that reads on top of it. */
export interface Paint {
  readonly fill: string;
  readonly text: string;
}

export const CITY_PAINT: Readonly<Record<Colour, Paint>> = {
  black: { fill: "#26242a", text: WHITE },
  grey: { fill: "#a9b4bd", text: INK },
  white: { fill: WHITE, text: INK },
  orange: { fill: "#f7922a", text: INK },
  purple: { fill: "#6b3fa0", text: WHITE },
};

export const EMPTIED: Paint = { fill: "#ddd0ae", text: "#625648" };

const RED: Paint = { fill: "#c8232c", text: WHITE };
/** No two are equally light, so that they also differ in grey. */
export const SEAT_PAINT: readonly Paint[] = [
  RED,
  { fill: "#173f9e", text: WHITE },
  { fill: "#159c62", text: WHITE },
  { fill: "#ffdc3c", text: INK },
  { fill: "#f893c3", text: INK },
];

export function seatPaint(seat: Seat): Paint {
  return SEAT_PAINT[seat] ?? RED;
}
