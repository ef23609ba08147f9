import { range } from "../engine/lists.ts";
import type { Colour, Seat } from "../engine/vocabulary.ts";
import { ORIGIN, traceHexes } from "./geometry.ts";
import { CITY_PAINT, INK, seatPaint, WHITE } from "./palette.ts";
import { disc, drawAt, fill, type Pen, type Point, stroke } from "./pen.ts";
import { shapeOf } from "./platform.ts";

// Every symbol fits a circle of radius 10 about the origin.

function ring(radii: readonly number[], repeats: number, turn = 0): string {
  const corners = range(radii.length * repeats).map((n) => {
    const angle = ((n + turn) / (radii.length * repeats)) * Math.PI * 2;
    const radius = radii[n % radii.length] ?? 0;
    return `${(Math.sin(angle) * radius).toFixed(2)} ${(-Math.cos(angle) * radius).toFixed(2)}`;
  });
  return `M${corners.join("L")}Z`;
}

function circle(x: number, y: number, radius: number, clockwise = true): string {
  const half = `a${radius} ${radius} 0 1 ${clockwise ? 1 : 0}`;
  return `M${x - radius} ${y}${half} ${radius * 2} 0${half} ${-radius * 2} 0Z`;
}

const blossom = range(5).map((n) => circle(Math.sin(n * 1.2566) * 5.6, -Math.cos(n * 1.2566) * 5.6, 3.9));

export const COLOUR_SYMBOLS: Readonly<Record<Colour, string>> = {
  black: "M-6-8H6Q8-8 8-6V6Q8 8 6 8H-6Q-8 8-8 6V-6Q-8-8-6-8ZM-5.6-5.6V5.6H5.6V-5.6Z",
  grey: ring([10, 10, 7, 7], 8, -0.5) + circle(0, 0, 3.2, false),
  white:
    "M-5.6 7A4.8 4.8 0 0 1-6.4-2.5A6.2 6.2 0 0 1 5.4-3A5 5 0 0 1 5.4 7Z" +
    "M5.4 4.8A2.8 2.8 0 0 0 5.4-.8H3.6A4.1 4.1 0 1 0-4.4-.4H-5.6A2.6 2.6 0 0 0-5.6 4.8Z",
  orange: ring([10], 4),
  purple: ring([10.6, 5.4], 5),
};

export const SEAT_SYMBOLS: readonly string[] = [
  "M0 9C-13 0-10-9-4.4-8.2C-2.4-7.9-.8-6.6 0-4.8C.8-6.6 2.4-7.9 4.4-8.2C10-9 13 0 0 9Z",
  "M0-10C3-5.6 7-1.6 7 2.6A7 7 0 0 1-7 2.6C-7-1.6-3-5.6 0-10Z",
  "M0-10.5L6-2.4H3.4L8.6 5.4H1.8V9.6H-1.8V5.4H-8.6L-3.4-2.4H-6Z",
  "M3.4-10.5L-7 2H-1.2L-3.4 10.5L7-2.4H1.2Z",
  blossom.join(""),
];

export const CONTRACT = "M-7-9.5H3L7-5.5V9.5H-7ZM-4-3V-1H4V-3ZM-4 2V4H4V2Z";
export const CARDS = "M-9-5.5L-4-7.2V9.2L-4.6 9.4ZM-2.4-9H9V9H-2.4Z";

function stamp(pen: Pen, symbol: string | undefined, at: Point, radius: number, colour: string): void {
  if (!symbol) return;
  drawAt(pen, at, radius / 10, () => {
    pen.fillStyle = colour;
    pen.fill(shapeOf(symbol));
  });
}

export function colourSymbol(pen: Pen, colour: Colour, at: Point, radius: number, ink = CITY_PAINT[colour].text): void {
  stamp(pen, COLOUR_SYMBOLS[colour], at, radius, ink);
}

export function seatSymbol(pen: Pen, seat: Seat, at: Point, radius: number): void {
  stamp(pen, SEAT_SYMBOLS[seat], at, radius, seatPaint(seat).text);
}

export function contractSymbol(pen: Pen, at: Point, radius: number, colour: string): void {
  stamp(pen, CONTRACT, at, radius, colour);
}

export function handSymbol(pen: Pen, at: Point, radius: number, colour: string): void {
  stamp(pen, CARDS, at, radius, colour);
}

/** A seat's symbol on a disc of its colour. */
export function seatBadge(pen: Pen, seat: Seat, at: Point, radius: number, rim = INK): void {
  disc(pen, at, radius, rim);
  disc(pen, at, radius * 0.86, seatPaint(seat).fill);
  seatSymbol(pen, seat, at, radius * 0.6);
}

/** A small city tile with its symbol, as on cards and in the key. */
export function colourChip(pen: Pen, colour: Colour, at: Point, radius: number, rim = WHITE): void {
  drawAt(pen, at, radius / 100, () => {
    traceHexes(pen, [ORIGIN], 94);
    stroke(pen, rim, 14);
    fill(pen, CITY_PAINT[colour].fill);
    colourSymbol(pen, colour, ORIGIN, 52);
  });
}
