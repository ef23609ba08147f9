// Rolling stock, seen from the side and facing right, about the origin.
import type { Colour, Seat } from "../engine/vocabulary.ts";
import { ORIGIN } from "./geometry.ts";
import { CITY_PAINT, GOLD, INK, PAPER, seatPaint } from "./palette.ts";
import { disc, drawAt, fillShape, type Pen, type Point, strokeShape } from "./pen.ts";
import { type Piece, reaching } from "./piece.ts";
import { circle, colourSymbol, seatSymbol } from "./symbols.ts";

/** From the middle of one car to the middle of the next. */
export const CAR_LENGTH = 122;
export const RAIL_TOP = 44;

/** The parts are SVG path data. */
interface Car {
  /** The part that takes its colour. */
  readonly body: string;
  readonly iron: string;
  readonly brass: string;
  /** Each wheel's place along the car, and its radius. */
  readonly wheels: readonly (readonly [number, number])[];
  readonly emblem: Point;
}

export const ENGINE: Car = {
  body: "M-70-51H0V-21H40V18H-70Z",
  iron: "M-77-52Q-35-64 7-52V-49H-77ZM40-22H47Q58-20 58-3T47 16H40ZM35-20L34-33 26-46 30-53H50L54-46 46-33 45-20ZM-73 18H55L69 42H51L47 24H-73Z",
  brass: "M10-22V-28A7 7 0 0 1 24-28V-22ZM28-47H52L50-43H30Z",
  wheels: [
    [-50, 13],
    [-19, 13],
    [12, 13],
    [40, 8],
  ],
  emblem: { x: -35, y: -16 },
};

export const WAGON: Car = {
  body: "M-46-36H46V18H-46Z",
  iron: "M-52-36Q0-50 52-36V-33H-52ZM-62 17H62V24H-62Z",
  brass: "M-38-29H-35V13H-38ZM35-29H38V13H35Z",
  wheels: [
    [-28, 12],
    [28, 12],
  ],
  emblem: { x: 0, y: -8 },
};

const BOUNDS = reaching(84, 66);

/** `facing` is 1 for east and -1 for west. The symbol is never mirrored. */
export function locomotivePiece(seat: Seat, facing = 1, scale = 1): Piece {
  const draw = (pen: Pen): void =>
    drawAt(pen, ORIGIN, scale, () => seatSymbol(pen, seat, drawCar(pen, ENGINE, seatPaint(seat).fill, facing), 31));
  return { look: `locomotive ${seat} ${facing} ${scale}`, at: ORIGIN, bounds: BOUNDS, draw };
}

export function wagonPiece(good: Colour): Piece {
  const draw = (pen: Pen): void => colourSymbol(pen, good, drawCar(pen, WAGON, CITY_PAINT[good].fill, 1), 22);
  return { look: `wagon ${good}`, at: ORIGIN, bounds: BOUNDS, draw };
}

/** Returns where the emblem goes. */
function drawCar(pen: Pen, { body, iron, brass, wheels, emblem }: Car, colour: string, facing: number): Point {
  const tyres = wheels.map(([x, radius]) => circle(x, RAIL_TOP - radius, radius)).join("");
  drawAt(pen, ORIGIN, 1, () => {
    pen.scale(facing, 1);
    strokeShape(pen, body + iron + brass + tyres, PAPER, 10);
    strokeShape(pen, body + brass, INK, 6);
    fillShape(pen, body, colour);
    fillShape(pen, iron, INK);
    fillShape(pen, tyres, INK);
    fillShape(pen, brass, GOLD);
    for (const [x, radius] of wheels) {
      disc(pen, { x, y: RAIL_TOP - radius }, radius - 4.5, colour);
      disc(pen, { x, y: RAIL_TOP - radius }, radius / 4, INK);
    }
  });
  return { x: emblem.x * facing, y: emblem.y };
}
