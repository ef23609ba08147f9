import { boardOf, type Cell } from "../engine/board.ts";
import { factoryAt, type Position } from "../engine/game.ts";
import { maxBy, must } from "../engine/lists.ts";
import { holdersOf, worthOf } from "../engine/score.ts";
import type { GameMap, Hex } from "../engine/vocabulary.ts";
import { drawEmptied, drawFactory, drawSmoke, drawTerminus, drawTown, drawTownHex, NAME_TOP } from "./buildings.ts";
import { centreOf, clamp, grown, ORIGIN, RADIUS } from "./geometry.ts";
import { GOLD, INK, PAPER } from "./palette.ts";
import { between, disc, fillRect, type Pen, type Rect, widthOf, write } from "./pen.ts";
import { type Piece, reaching } from "./piece.ts";
import { platform } from "./platform.ts";

/** Where a name of one line ends. */
export const NAME_FOOT = NAME_TOP + 42;
export const FACTORY = "M-76 14V-52L-54-39V-52L-32-39V-52H-23L-21-70H-6L-2-39V14Z";

const BUILDING = { x: -96, y: -150, width: 192, height: 208 };
/** How far a building's facts reach from its centre, sideways and up. */
const FACTS = { emptied: { reach: 70, top: 38 }, town: { reach: 58, top: 66 }, largest: { reach: 84, top: 100 } };
const NAME_BOARD = { x: -112, y: NAME_TOP, width: 224, height: 58 };
const NAME = { size: 32, colour: INK, weight: "display" } as const;
/** The widest that a name gets, alone and with another city beside it. */
const NAME_WIDTH = { alone: 200, crowded: 156 };

/** The cities as they stand in a game, or without a position as blank sites. */
export function cityPieces(map: GameMap, position?: Position): Piece[] {
  const { cities } = boardOf(map);
  return [
    ...cities.flatMap(({ hex }) => buildingPieces(hex, position)),
    ...cities.flatMap(groupTies),
    ...cities.map((city) => namePiece(map, city)),
  ];
}

/** Apart from the buildings, so that it can go behind the track. */
export function smokePieces({ factories }: Position): Piece[] {
  const working = factories.filter(({ goods }) => goods > 0);
  return working.map(({ city }) => ({ look: "smoke", at: centreOf(city), bounds: BUILDING, draw: drawSmoke }));
}

/** A city's name as it can be drawn. */
export function cityName(map: GameMap, hex: Hex): string {
  return platform().drawable(map.cities[hex] ?? "") || hex;
}

/** The box around all that a city says besides its name, in map units. No label may cover it. */
export function factBox(position: Position, hex: Hex): Rect {
  const goods = factoryAt(position, hex)?.goods;
  if (goods === 0) return factBoxOf("emptied", hex);
  return factBoxOf(goods || position.tiles[hex] === "purple" ? "largest" : "town", hex);
}

export function factBoxOf(building: keyof typeof FACTS, hex: Hex): Rect {
  const { x, y } = centreOf(hex);
  const { reach, top } = FACTS[building];
  return { x: x - reach, y: y - top, width: reach * 2, height: top + NAME_TOP };
}

/** Where the board with a city's name is, in map units. */
export function nameBox(pen: Pen, map: GameMap, hex: Hex): Rect {
  const { board } = layOutName(pen, cityName(map, hex), roomFor(must(boardOf(map).at.get(hex))));
  const { x, y } = centreOf(hex);
  return { ...board, x: board.x + x, y: board.y + y };
}

function buildingPieces(hex: Hex, position: Position | undefined): Piece[] {
  const piece = (look: string, draw: Piece["draw"]): Piece => ({ look, at: centreOf(hex), bounds: BUILDING, draw });
  const colour = position?.tiles[hex];
  if (position && colour === "purple") {
    const [worth, holders] = [worthOf(position, colour), holdersOf(position, hex)];
    return [piece(`terminus ${worth} ${holders.join()}`, (pen) => drawTerminus(pen, worth, holders))];
  }
  const factory = position && factoryAt(position, hex);
  if (factory) {
    const { good, seat, goods } = factory;
    return [piece(`factory ${good} ${seat} ${goods}`, (pen) => (goods > 0 ? drawFactory : drawEmptied)(pen, factory))];
  }
  // A town and its hex's name are apart, because each recurs far more often than the two together.
  return [
    piece(`town ${colour}`, (pen) => drawTown(pen, colour)),
    { ...piece(`site ${colour} ${hex}`, (pen) => drawTownHex(pen, hex, colour)), bounds: reaching(50) },
  ];
}

function roomFor(city: Cell): number {
  return city.neighbours.some((it) => it?.place && it.row === city.row) ? NAME_WIDTH.crowded : NAME_WIDTH.alone;
}

/** A station's name board. It is hardly wider than its hex, so it never hides where track goes. */
function namePiece(map: GameMap, city: Cell): Piece {
  const [name, width] = [cityName(map, city.hex), roomFor(city)];
  const draw = (pen: Pen): void => {
    const { lines, size, board } = layOutName(pen, name, width);
    fillRect(pen, board, INK, 7);
    fillRect(pen, grown(board, -2.5), PAPER, 5);
    for (const [n, line] of lines.entries()) {
      const y = NAME_TOP + board.height / 2 + (n - (lines.length - 1) / 2) * size;
      write(pen, line, { x: 0, y }, { ...NAME, size, width });
    }
  };
  return { look: `name ${width} ${name}`, at: centreOf(city), bounds: NAME_BOARD, draw };
}

function layOutName(pen: Pen, name: string, width: number): { lines: string[]; size: number; board: Rect } {
  const natural = widthOf(pen, name, NAME);
  const gaps = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const gap = maxBy(gaps, (index) => -Math.abs(index - name.length / 2));
  const lines = natural > width * 1.45 && gap ? [name.slice(0, gap).trim(), name.slice(gap)] : [name];
  const size = lines.length > 1 ? 24 : clamp((NAME.size * width * 1.2) / natural, 18, NAME.size);
  const reach = clamp(Math.max(...lines.map((line) => widthOf(pen, line, { ...NAME, size }))), 110, width) / 2 + 9;
  return {
    lines,
    size,
    board: {
      x: -reach,
      y: NAME_TOP,
      width: reach * 2,
      height: lines.length > 1 ? NAME_BOARD.height : NAME_FOOT - NAME_TOP,
    },
  };
}

function groupTies(city: Cell): Piece[] {
  const draw = (pen: Pen): void => {
    disc(pen, ORIGIN, 15, INK);
    disc(pen, ORIGIN, 10, GOLD);
  };
  return city.neighbours.flatMap((neighbour) => {
    if (!neighbour?.place || neighbour.index < city.index) return [];
    const [here, there] = [centreOf(city), centreOf(neighbour)];
    // The middle of a slanting edge is behind the name board.
    const at = here.y === there.y ? between(here, there) : { x: here.x + (there.x - here.x) / 8, y: here.y + RADIUS };
    return [{ look: "tie", at, bounds: reaching(15), draw }];
  });
}
