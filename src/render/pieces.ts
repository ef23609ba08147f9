import { boardOf } from "../engine/board.ts";
import type { Position } from "../engine/game.ts";
import { groupBy } from "../engine/lists.ts";
import { BANK } from "../engine/move.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { drawCities } from "./cities.ts";
import { centreOf, landOf, touches, traceHexes } from "./geometry.ts";
import { type Marks, plannedTiles, shippedLinks } from "./marks.ts";
import { GLOW, GOLD, INK, PAPER, WHITE } from "./palette.ts";
import { disc, fill, type Pen, type Point, type Rect, stroke, write } from "./pen.ts";
import { drawPlan, drawShipment, drawTrack } from "./track.ts";

const TINT = GLOW.colour + Math.round(GLOW.opacity * 255).toString(16);

/** All that lies on the terrain within a window, in map units. `halo` is the width of the band around what changed. */
export function drawPieces(pen: Pen, position: Position, marks: Marks, window: Rect, halo = 14): void {
  const { changed = [], plan, deliveries = [] } = marks;
  const cities = boardOf(position.map).cities.filter((city) => touches(window, centreOf(city)));
  const changedCities = cities.filter(({ hex }) => changed.includes(hex)).map(centreOf);
  const changedGround = changed.filter((hex) => !Object.hasOwn(position.map.cities, hex)).map(centreOf);
  traceHexes(pen, changedGround, 100);
  fill(pen, TINT);
  drawHalo(pen, halo);
  traceHexes(pen, changedCities, 105 + halo * 0.58);
  drawHalo(pen, halo);

  drawTrack(pen, position, window);
  if (plan) drawPlan(pen, plan.seat, plannedTiles(marks));
  for (const tiles of shippedLinks(position, marks)) drawShipment(pen, tiles);
  drawCities(pen, position.map, cities, position);
  for (const [city, taken] of groupBy(deliveries, ({ from }) => from)) {
    if (city !== BANK) drawTaken(pen, centreOf(city), taken.length);
  }
  if (position.automa) drawCoin(pen, position.map, position.automa.coin);
}

function drawHalo(pen: Pen, width: number): void {
  stroke(pen, INK, width * 1.8);
  stroke(pen, GLOW.colour, width);
}

function drawTaken(pen: Pen, { x, y }: Point, goods: number): void {
  const at = { x: x + 66, y: y - 84 };
  disc(pen, at, 42, INK);
  disc(pen, at, 36, PAPER);
  write(pen, `−${goods}`, at, { size: 42, colour: INK, weight: "heavy" });
}

function drawCoin(pen: Pen, map: GameMap, corner: number): void {
  const { x, y, width, height } = landOf(map, -8);
  const at = { x: corner === 1 || corner === 2 ? x + width : x, y: corner >= 2 ? y + height : y };
  disc(pen, at, 62, INK);
  disc(pen, at, 55, GOLD);
  stroke(pen, WHITE, 3);
  write(pen, "A", at, { size: 66, colour: INK, weight: "heavy" });
}
