import { range } from "../engine/lists.ts";
import type { Colour, Seat } from "../engine/vocabulary.ts";
import { CITY_PAINT, INK, seatPaint } from "./palette.ts";
import { disc, drawAt, fillRect, fillShape, type Pen, type Point } from "./pen.ts";

// Every symbol fits a circle of radius 10 about the origin.

function star(radii: readonly number[], repeats: number): string {
  const corners = range(radii.length * repeats).map((n) => {
    const angle = (n / (radii.length * repeats)) * Math.PI * 2;
    const radius = radii[n % radii.length] ?? 0;
    return `${(Math.sin(angle) * radius).toFixed(2)} ${(-Math.cos(angle) * radius).toFixed(2)}`;
  });
  return `M${corners.join("L")}Z`;
}

export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 1`;
  return `M${x - radius} ${y}${half} ${radius * 2} 0${half} ${-radius * 2} 0Z`;
}

const blossom = range(5).map((n) => circle(Math.sin(n * 1.2566) * 5.6, -Math.cos(n * 1.2566) * 5.6, 3.9));

/** Freight marks: a tub of coal, steel ingots, a milk churn and a barrel. Purple cities make nothing, and get a star. */
export const COLOUR_SYMBOLS: Readonly<Record<Colour, string>> = {
  black:
    "M-10-1.6H10V.6H8.8L7.4 5.8H7A3.2 3.2 0 0 0 1.4 5.8H-1.4A3.2 3.2 0 0 0-7 5.8H-7.4L-8.8.6H-10Z" +
    "M-8.6-2.6L-7.2-5.4-4.6-6-2.6-2.6ZM-3.8-6.4L-2.4-9 1.2-9.6 3.2-7 1.6-2.6H-1.6ZM3.8-6.4L6.6-5.8 8.6-2.6H2.5Z" +
    circle(-4.2, 7.3, 2.3) +
    circle(4.2, 7.3, 2.3),
  grey: "M-3.4-7.6H3.4L5.6-.6H-5.6ZM-8.2 1H-2.4L-.7 8H-10.4ZM2.4 1H8.2L10.4 8H.7Z",
  white:
    "M-4.4-10.4H4.4L3.8-8.2H2.8V-6.2L6-1.8V8H6.8V10.2H-6.8V8H-6V-1.8L-2.8-6.2V-8.2H-3.8ZM-4 .6V6.4H4V.6Z" +
    "M-3.4-6.6A3.4 3.4 0 0 0-7.6-1.6L-6.6-2.8A1.9 1.9 0 0 1-4.3-5.4ZM3.4-6.6L4.3-5.4A1.9 1.9 0 0 1 6.6-2.8L7.6-1.6A3.4 3.4 0 0 0 3.4-6.6Z",
  orange:
    "M-5.6-9.6H5.6Q6.8-8 7.3-6H-7.3Q-6.8-8-5.6-9.6ZM-7.3 6H7.3Q6.8 8 5.6 9.6H-5.6Q-6.8 8-7.3 6Z" +
    "M-7.6-4.7H-3.2Q-3.8 0-3.2 4.7H-7.6Q-9 0-7.6-4.7ZM-2.4-4.7H2.4Q3 0 2.4 4.7H-2.4Q-3 0-2.4-4.7Z" +
    "M3.2-4.7H7.6Q9 0 7.6 4.7H3.2Q3.8 0 3.2-4.7Z",
  purple: star([10.6, 5.4], 5),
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
export const LOCOMOTIVE =
  "M-10-7H-2V-5.4H-3V-2.4H3.6L2.8-7H7.6L6.8-2.4Q9-2 9 .4T7.6 3.2L10 6.6H7.4V3.6H-9V-5.4H-10ZM-7.4-5V-2H-4.6V-5Z" +
  circle(-5.6, 5.2, 2.8) +
  circle(0, 5.6, 2.4) +
  circle(4.8, 6.2, 1.8);

function stamp(pen: Pen, symbol: string | undefined, at: Point, radius: number, colour: string): void {
  if (!symbol) return;
  drawAt(pen, at, radius / 10, () => fillShape(pen, symbol, colour));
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
  disc(pen, at, radius * 0.88, seatPaint(seat).fill);
  seatSymbol(pen, seat, at, radius * 0.64);
}

/** A crate of goods. Crates are square and badges round, so that a good is never taken for a company. */
export function colourChip(pen: Pen, colour: Colour, at: Point, radius: number, rim = INK): void {
  drawAt(pen, at, radius / 10, () => {
    fillRect(pen, { x: -9.5, y: -9.5, width: 19, height: 19 }, rim, 4);
    fillRect(pen, { x: -8.6, y: -8.6, width: 17.2, height: 17.2 }, CITY_PAINT[colour].fill, 3.2);
  });
  colourSymbol(pen, colour, at, radius * 0.7);
}
