import type { Colour, Seat } from "../engine/vocabulary.ts";

export const INK = "#1c2630";
export const PANEL = "#2a3845";
export const PAPER = "#faf6ea";
export const MUTED = "#a5b4c1";
export const GOLD = "#ffd35c";
export const WHITE = "#ffffff";
/** The ground of a marked hex. */
export const GLOW = "#fff26e";

export const GROUND = {
  sea: "#93c0d6",
  shallows: "#a5cde0",
  surf: "#badbe9",
  river: "#7db5d3",
  abroad: "#d9d4c6",
  border: "#8d8a70",
  seam: "#cfd1ab",
  plain: "#ebeccd",
  hill: "#cfd89e",
  hillLit: "#bbc784",
  hillShade: "#a5b36e",
  mountain: "#c9b9a0",
  mountainLit: "#ab9a82",
  mountainShade: "#8b7b66",
  coordinate: "#77775a",
} as const;

/** A colour, and one that reads on top of it. */
export interface Paint {
  readonly fill: string;
  readonly text: string;
}

export const CITY_PAINT: Readonly<Record<Colour, Paint>> = {
  black: { fill: "#22252b", text: WHITE },
  grey: { fill: "#9099a3", text: "#10161c" },
  white: { fill: WHITE, text: INK },
  orange: { fill: "#f68b1f", text: "#24150a" },
  purple: { fill: "#7440b5", text: WHITE },
};

export const EMPTIED: Paint = { fill: "#dedcc0", text: "#5f5e48" };

const RED: Paint = { fill: "#dd2a35", text: WHITE };
export const SEAT_PAINT: readonly Paint[] = [
  RED,
  { fill: "#1c74e3", text: WHITE },
  { fill: "#12934d", text: WHITE },
  { fill: "#ffd21f", text: INK },
  { fill: "#ff8fcf", text: INK },
];

export function seatPaint(seat: Seat): Paint {
  return SEAT_PAINT[seat] ?? RED;
}
