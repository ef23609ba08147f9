import { boardOf, type Cell } from "../engine/board.ts";
import { type Factory, factoryAt, type Position } from "../engine/game.ts";
import { maxBy } from "../engine/lists.ts";
import { holdersOf, worthOf } from "../engine/score.ts";
import type { GameMap, Hex, Seat } from "../engine/vocabulary.ts";
import { centreOf, ORIGIN, traceHexes } from "./geometry.ts";
import { CITY_PAINT, EMPTIED, GOLD, GROUND, INK, PAPER, type Paint, seatPaint, WHITE } from "./palette.ts";
import { between, disc, fill, type Pen, stroke, widthOf, write } from "./pen.ts";
import { type Piece, reaching } from "./piece.ts";
import { platform, shapeOf } from "./platform.ts";
import { colourChip, colourSymbol, seatBadge, seatSymbol } from "./symbols.ts";

const UNDEALT: Paint = { fill: PAPER, text: INK };
export const FACTORY = "M-72 14V-68H-56V-38L-32-52V-40L-6-54V14Z";
const NAME_WIDTH = 152;
const WHOLE = reaching(92, 104);
const LOWER_HALF = { x: -80, y: 16, width: 160, height: 80 };

/** The cities as they stand in a game, or without a position as blank sites. */
export function cityPieces(map: GameMap, position?: Position): Piece[] {
  const { cities } = boardOf(map);
  return [...cities.flatMap(({ hex }) => piecesOf(map, hex, position)), ...cities.flatMap(groupTies)];
}

/** A city's name as it can be drawn. */
export function cityName(map: GameMap, hex: Hex): string {
  return platform().drawable(map.cities[hex] ?? "") || hex;
}

/** A city's tile and its name are apart, because each recurs far more often than the two together. */
function piecesOf(map: GameMap, hex: Hex, position: Position | undefined): Piece[] {
  const piece = (look: string, bounds: Piece["bounds"], draw: Piece["draw"]): Piece => ({
    look,
    at: centreOf(hex),
    bounds,
    draw,
  });
  const tile = (look: string, paint: Paint, draw: Piece["draw"]): Piece[] => {
    const name = cityName(map, hex);
    const drawAll = (pen: Pen): void => {
      drawTile(pen, paint);
      draw(pen);
    };
    return [
      piece(`city ${look}`, WHOLE, drawAll),
      piece(`name ${paint.text} ${name}`, LOWER_HALF, (pen) => drawName(pen, name, paint)),
    ];
  };
  const colour = position?.tiles[hex];
  if (!position || !colour) {
    return tile(hex, UNDEALT, (pen) => write(pen, hex, { x: 0, y: -26 }, { size: 44, colour: GROUND.mountainShade }));
  }
  const paint = CITY_PAINT[colour];
  if (colour === "purple") {
    const worth = worthOf(position, colour);
    const holders = holdersOf(position, hex);
    return [
      ...tile(`purple ${worth}`, paint, (pen) => drawStar(pen, worth)),
      piece(`holders ${holders.join()}`, LOWER_HALF, (pen) => drawHolders(pen, holders)),
    ];
  }
  const factory = factoryAt(position, hex);
  if (factory) {
    const look = `${factory.good} ${factory.seat} ${factory.goods}`;
    if (factory.goods === 0) return tile(look, EMPTIED, (pen) => drawEmptied(pen, factory));
    return tile(look, paint, (pen) => drawFactory(pen, factory));
  }
  const lettering = { size: 20, colour: paint.text, weight: "medium" } as const;
  return [
    ...tile(colour, paint, (pen) => colourSymbol(pen, colour, { x: 0, y: -26 }, 40)),
    piece(`site ${paint.text} ${hex}`, LOWER_HALF, (pen) => write(pen, hex, { x: 0, y: 72 }, lettering)),
  ];
}

function drawTile(pen: Pen, paint: Paint): void {
  traceHexes(pen, [ORIGIN], 94);
  if (paint === EMPTIED) stroke(pen, GROUND.border, 12);
  else stroke(pen, INK, 19);
  traceHexes(pen, [ORIGIN], 89);
  fill(pen, paint.fill);
  stroke(pen, paint.fill, 11);
}

function drawStar(pen: Pen, worth: number): void {
  colourSymbol(pen, "purple", { x: 0, y: -28 }, 54, GOLD);
  write(pen, String(worth), { x: 0, y: -26 }, { size: 46, colour: INK, weight: "heavy" });
}

function drawHolders(pen: Pen, holders: readonly Seat[]): void {
  for (const [n, seat] of holders.entries()) {
    seatBadge(pen, seat, { x: (n - (holders.length - 1) / 2) * 27, y: 77 }, 17, WHITE);
  }
}

/** An emptied city fades into the ground, and keeps only small tokens of its colour and its owner. */
function drawEmptied(pen: Pen, { seat, good }: Factory): void {
  colourChip(pen, good, { x: -28, y: -24 }, 29, EMPTIED.text);
  seatBadge(pen, seat, { x: 28, y: -24 }, 26, EMPTIED.text);
}

function drawFactory(pen: Pen, { seat, good, goods }: Factory): void {
  const paint = seatPaint(seat);
  pen.strokeStyle = good === "black" ? WHITE : INK;
  pen.lineWidth = 10;
  pen.stroke(shapeOf(FACTORY));
  pen.fillStyle = paint.fill;
  pen.fill(shapeOf(FACTORY));
  colourSymbol(pen, good, { x: 0, y: 75 }, 13);
  seatSymbol(pen, seat, { x: -39, y: -13 }, 21);
  write(pen, String(goods), { x: 36, y: -20 }, { size: 96, colour: CITY_PAINT[good].text, weight: "heavy" });
}

/** The name stays inside its hex, so it never hides track or another name. */
function drawName(pen: Pen, name: string, paint: Paint): void {
  const lettering = { size: 31, colour: paint.text, width: NAME_WIDTH };
  const natural = widthOf(pen, name, lettering);
  const gaps = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const gap = maxBy(gaps, (index) => -Math.abs(index - name.length / 2));
  if (natural > NAME_WIDTH * 1.55 && gap) {
    write(pen, name.slice(0, gap).trim(), { x: 0, y: 34 }, { ...lettering, size: 23 });
    write(pen, name.slice(gap), { x: 0, y: 55 }, { ...lettering, size: 23, width: NAME_WIDTH - 28 });
    return;
  }
  const size = Math.max(17, Math.min(lettering.size, (lettering.size * NAME_WIDTH * 1.3) / natural));
  write(pen, name, { x: 0, y: 42 }, { ...lettering, size });
}

function groupTies(city: Cell): Piece[] {
  const draw = (pen: Pen): void => {
    disc(pen, ORIGIN, 15, INK);
    disc(pen, ORIGIN, 10, GOLD);
  };
  return city.neighbours.flatMap((neighbour) => {
    if (!neighbour?.place || neighbour.index < city.index) return [];
    return [{ look: "tie", at: between(centreOf(city), centreOf(neighbour)), bounds: reaching(15), draw }];
  });
}
