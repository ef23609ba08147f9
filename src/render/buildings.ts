// What stands on a city's hex, about its centre. Every fact lies above `NAME_TOP`, and only the name below.
import type { Factory } from "../engine/game.ts";
import type { Colour, Hex, Seat } from "../engine/vocabulary.ts";
import { CITY_PAINT, EMPTIED, FADED, GOLD, GROUND, INK, PAPER, seatPaint, WHITE } from "./palette.ts";
import { disc, drawAt, fillShape, type Pen, type Point, ring, strokeShape, write } from "./pen.ts";
import { COLOUR_SYMBOLS, circle, colourChip, colourSymbol, seatBadge } from "./symbols.ts";

export const NAME_TOP = 44;

const HALL = "M-83 46V-38H83V46Z";
const ROOF = "M-83-38V-56H-22V-74L12-54V-74L46-54V-38Z";
const CHIMNEY = "M46-38L51-88H46V-98H76V-88H71L76-38Z";
const BRICKWORK = "M51-88H71M50-72H72M49-64H73M-4-54V-46M8-50V-46M22-58V-46M34-52V-46";
const SMOKE =
  circle(61, -108, 9) + circle(47, -120, 14) + circle(23, -126, 19) + circle(-3, -128, 15) + circle(-22, -122, 9);

const COLD_WORKS = "M-70 46V-24L-36-46V-24L-2-46V-24L32-46V-24H40L44-62H40V-70H66V-62H62L66-24H70V46Z";
const COLD_ROOF = "M-36-46V-24H-70ZM-2-46V-24H-36ZM32-46V-24H-2Z";

const STATION = "M-83 46V-14L-72-32H-56V-44A56 56 0 0 1 56-44V-32H72L83-14V46Z";
const SPIRES = "M0-100V-122M-72-32V-46M72-32V-46";
const PENNANT = "M0-124L28-116 0-108Z";
const RIBS = "M-83-14H-40M40-14H83M-56-32H-34M34-32H56M-47-50A48 48 0 0 1-14-90M47-50A48 48 0 0 0 14-90";
const ARCH = "M-7 46V12a7 7 0 0 1 14 0V46Z";
const ARCHES = [-68, -44, -15, 15, 44, 68];

const HOUSES = "M-84 46V6H-68V-44H-46V46ZM40 46V-18H72V12H84V46Z";
const GABLES = "M-72-44L-57-88-42-44ZM-88 6L-78-12H-68V6ZM36-18L56-44 76-18ZM72 12V-4H79L88 12Z";
const WINDOWS = "M-76 18V30M76 24V34M-60-34V-24";
const SIGN = { at: { x: 0, y: -16 }, radius: 65 };

/** The hall has the colour of its goods, and the roof that of its owner. */
export function drawFactory(pen: Pen, { seat, good, goods }: Factory): void {
  const paint = CITY_PAINT[good];
  strokeShape(pen, HALL + ROOF + CHIMNEY, PAPER, 17);
  part(pen, ROOF + CHIMNEY, seatPaint(seat).fill);
  strokeShape(pen, BRICKWORK, INK, 2.5);
  part(pen, HALL, paint.fill);
  seatBadge(pen, seat, { x: -51, y: -68 }, 38);
  colourSymbol(pen, good, { x: -41, y: 7 }, 32);
  write(pen, String(goods), { x: 39, y: 4 }, { size: 94, colour: paint.text, weight: "heavy", width: 76 });
}

export function drawSmoke(pen: Pen): void {
  strokeShape(pen, SMOKE, FADED, 6);
  fillShape(pen, SMOKE, WHITE);
}

/** The fires are out, and the works stand dark. */
export function drawEmptied(pen: Pen, { seat, good }: Factory): void {
  strokeShape(pen, COLD_WORKS, PAPER, 13);
  strokeShape(pen, COLD_WORKS, EMPTIED.text, 5);
  fillShape(pen, COLD_WORKS, EMPTIED.text);
  fillShape(pen, COLD_ROOF, GROUND.mountainShade);
  colourChip(pen, good, { x: 40, y: 15 }, 26, PAPER);
  seatBadge(pen, seat, { x: -29, y: 3 }, 41, PAPER);
}

/** A purple city is a terminus, with its worth for a clock and its holders in the arches. */
export function drawTerminus(pen: Pen, worth: number, holders: readonly Seat[]): void {
  strokeShape(pen, STATION, PAPER, 17);
  strokeShape(pen, SPIRES, INK, 5);
  part(pen, PENNANT, GOLD, 5);
  part(pen, STATION, CITY_PAINT.purple.fill);
  strokeShape(pen, RIBS, GOLD, 2.5);
  drawAt(pen, { x: 0, y: -49 }, 4.4, () => {
    strokeShape(pen, COLOUR_SYMBOLS.purple, GOLD, 1.2);
    fillShape(pen, COLOUR_SYMBOLS.purple, GOLD);
  });
  write(pen, String(worth), { x: 0, y: -47 }, { size: 50, colour: INK, weight: "heavy" });
  const taken = holders.length * 28;
  for (const x of ARCHES.filter((it) => Math.abs(it) - 8 > taken || taken === 0)) {
    drawAt(pen, { x, y: 0 }, 1, () => fillShape(pen, ARCH, GOLD));
  }
  const radius = Math.min(28, 86 / holders.length);
  for (const [n, seat] of holders.entries()) {
    seatBadge(pen, seat, { x: (n - (holders.length - 1) / 2) * radius * 2, y: NAME_TOP - radius }, radius, PAPER);
  }
}

/** A town without a factory shows what it could make. Before the tiles are dealt its sign is blank. */
export function drawTown(pen: Pen, colour: Colour | undefined): void {
  const { fill, text } = colour ? CITY_PAINT[colour] : { fill: PAPER, text: FADED };
  part(pen, HOUSES, PAPER, 7);
  part(pen, GABLES, GROUND.roof, 7);
  strokeShape(pen, WINDOWS, INK, 5);
  disc(pen, SIGN.at, SIGN.radius, INK);
  disc(pen, SIGN.at, SIGN.radius - 4.5, fill);
  drawAt(pen, SIGN.at, 1, () => ring(pen, SIGN.radius - 11, text, 1.6));
  if (colour) colourSymbol(pen, colour, above(SIGN.at, 10), 36);
}

export function drawTownHex(pen: Pen, hex: Hex, colour: Colour | undefined): void {
  if (colour) write(pen, hex, above(SIGN.at, -41), { size: 19, colour: CITY_PAINT[colour].text, weight: "medium" });
  else write(pen, hex, SIGN.at, { size: 46, colour: FADED, width: 96 });
}

function above({ x, y }: Point, by: number): Point {
  return { x, y: y - by };
}

function part(pen: Pen, outline: string, colour: string, line = 9): void {
  strokeShape(pen, outline, INK, line);
  fillShape(pen, outline, colour);
}
