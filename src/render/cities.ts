import { Path2D } from "@napi-rs/canvas";
import type { Cell } from "../engine/board.ts";
import { type Factory, factoryAt, type Position } from "../engine/game.ts";
import { maxBy } from "../engine/lists.ts";
import { holdersOf, worthOf } from "../engine/score.ts";
import type { Colour, GameMap } from "../engine/vocabulary.ts";
import { hexName } from "../text/names.ts";
import { drawable } from "./fonts.ts";
import { centreOf, ORIGIN, traceHexes } from "./geometry.ts";
import { CITY_PAINT, GOLD, INK, PAPER, type Paint, seatPaint, WHITE } from "./palette.ts";
import { between, disc, drawAt, fill, type Pen, polyline, stroke, widthOf, write } from "./pen.ts";
import { colourSymbol, seatBadge, seatSymbol } from "./symbols.ts";

const UNDEALT: Paint = { fill: PAPER, text: INK };
const FACTORY = new Path2D("M-72 14V-68H-56V-38L-32-52V-40L-6-54V14Z");
const NAME_WIDTH = 152;

/** Draws cities as they stand in a game, or without a position as blank sites. */
export function drawCities(pen: Pen, map: GameMap, cities: readonly Cell[], position?: Position): void {
  const centres = cities.map(centreOf);
  traceHexes(
    pen,
    centres.map(({ x, y }) => ({ x, y: y + 7 })),
    97,
  );
  stroke(pen, "#1c263038", 18);
  traceHexes(pen, centres, 94);
  stroke(pen, INK, 16);

  for (const city of cities) {
    const colour = position?.tiles[city.hex];
    const paint = colour ? CITY_PAINT[colour] : UNDEALT;
    drawAt(pen, centreOf(city), 1, () => {
      traceHexes(pen, [ORIGIN], 89);
      fill(pen, paint.fill);
      stroke(pen, paint.fill, 12);
      if (position && colour) drawContents(pen, position, city, colour);
      else write(pen, city.hex, { x: 0, y: -26 }, { size: 44, colour: "#8b7b66" });
      drawName(pen, drawable(hexName(map, city.hex)) || city.hex, paint);
    });
  }
  for (const city of cities) drawGroupTies(pen, city);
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
  if (goods === 0) {
    // An emptied city is closed for good: its factory shrinks to a tick beside the owner's symbol.
    seatBadge(pen, seat, { x: -28, y: -24 }, 30, CITY_PAINT[good].text);
    polyline(pen, [
      { x: 16, y: -24 },
      { x: 30, y: -8 },
      { x: 56, y: -42 },
    ]);
    stroke(pen, CITY_PAINT[good].text, 12);
    return;
  }
  pen.strokeStyle = good === "black" ? WHITE : INK;
  pen.lineWidth = 10;
  pen.stroke(FACTORY);
  pen.fillStyle = paint.fill;
  pen.fill(FACTORY);
  seatSymbol(pen, seat, { x: -39, y: -13 }, 21);
  write(pen, String(goods), { x: 36, y: -20 }, { size: 96, colour: CITY_PAINT[good].text, weight: "heavy" });
}

/** The name stays inside its hex, so it never hides track or another name. */
function drawName(pen: Pen, name: string, paint: Paint): void {
  const lettering = { size: 31, colour: paint.text, width: NAME_WIDTH, outline: paint.fill };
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
