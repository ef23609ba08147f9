import type { Cell } from "../engine/board.ts";
import { type Factory, factoryAt, type Position } from "../engine/game.ts";
import { maxBy } from "../engine/lists.ts";
import { holdersOf, worthOf } from "../engine/score.ts";
import type { Colour, GameMap, Hex } from "../engine/vocabulary.ts";
import { centreOf, hexOutline } from "./geometry.ts";
import { CITY_PAINT, EMPTIED, GOLD, GROUND, INK, PAPER, type Paint, seatPaint, WHITE } from "./palette.ts";
import { between, disc, drawAt, type Pen, widthOf, write } from "./pen.ts";
import { platform, shapeOf } from "./platform.ts";
import { colourChip, colourSymbol, seatBadge, seatSymbol } from "./symbols.ts";

const UNDEALT: Paint = { fill: PAPER, text: INK };
const FACTORY = "M-72 14V-68H-56V-38L-32-52V-40L-6-54V14Z";
const NAME_WIDTH = 152;
const RIM = hexOutline(105);
const THIN_RIM = hexOutline(100);
const FACE = hexOutline(94);

/** Draws cities as they stand in a game, or without a position as blank sites. */
export function drawCities(pen: Pen, map: GameMap, cities: readonly Cell[], position?: Position): void {
  for (const city of cities) {
    const colour = position?.tiles[city.hex];
    const factory = position && factoryAt(position, city.hex);
    const emptied = factory?.goods === 0;
    const paint = emptied ? EMPTIED : colour ? CITY_PAINT[colour] : UNDEALT;
    drawAt(pen, centreOf(city), 1, () => {
      pen.fillStyle = emptied ? GROUND.border : INK;
      pen.fill(shapeOf(emptied ? THIN_RIM : RIM));
      pen.fillStyle = paint.fill;
      pen.fill(shapeOf(FACE));
      if (emptied) drawEmptied(pen, factory);
      else if (position && colour) drawContents(pen, position, city, colour);
      else write(pen, city.hex, { x: 0, y: -26 }, { size: 44, colour: GROUND.mountainShade });
      drawName(pen, cityName(map, city.hex), paint);
    });
  }
  for (const city of cities) drawGroupTies(pen, city);
}

/** A city's name as it can be drawn. */
export function cityName(map: GameMap, hex: Hex): string {
  return platform().drawable(map.cities[hex] ?? "") || hex;
}

/** An emptied city fades into the ground, and keeps only small tokens of its colour and its owner. */
function drawEmptied(pen: Pen, { seat, good }: Factory): void {
  colourChip(pen, good, { x: -27, y: -26 }, 27, EMPTIED.text);
  seatBadge(pen, seat, { x: 27, y: -26 }, 24, EMPTIED.text);
}

function drawContents(pen: Pen, position: Position, { hex }: Cell, colour: Colour): void {
  const factory = factoryAt(position, hex);
  if (colour === "purple") {
    colourSymbol(pen, colour, { x: 0, y: -28 }, 54, GOLD);
    write(pen, String(worthOf(position, colour)), { x: 0, y: -26 }, { size: 46, colour: INK, weight: "heavy" });
    const holders = holdersOf(position, hex);
    for (const [n, seat] of holders.entries()) {
      seatBadge(pen, seat, { x: (n - (holders.length - 1) / 2) * 27, y: 77 }, 17, WHITE);
    }
  } else if (factory) {
    drawFactory(pen, factory);
    colourSymbol(pen, colour, { x: 0, y: 75 }, 13);
  } else {
    colourSymbol(pen, colour, { x: 0, y: -26 }, 40);
    write(pen, hex, { x: 0, y: 72 }, { size: 20, colour: CITY_PAINT[colour].text, weight: "medium" });
  }
}

function drawFactory(pen: Pen, { seat, good, goods }: Factory): void {
  const paint = seatPaint(seat);
  pen.strokeStyle = good === "black" ? WHITE : INK;
  pen.lineWidth = 10;
  pen.stroke(shapeOf(FACTORY));
  pen.fillStyle = paint.fill;
  pen.fill(shapeOf(FACTORY));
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

function drawGroupTies(pen: Pen, city: Cell): void {
  for (const neighbour of city.neighbours) {
    if (!neighbour?.place || neighbour.index < city.index) continue;
    const edge = between(centreOf(city), centreOf(neighbour));
    disc(pen, edge, 15, INK);
    disc(pen, edge, 10, GOLD);
  }
}
