import { factoryAt, type Position } from "../engine/game.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { cityName } from "./cities.ts";
import { atLeast, middleOf, RADIUS } from "./geometry.ts";
import { LABEL, type Label, type Measure, nearestIn } from "./label-layout.ts";
import { EMPTIED, INK, PAPER, WHITE } from "./palette.ts";
import { between, disc, drawAt, fillRect, type Pen, polyline, stroke, widthOf, write } from "./pen.ts";
import { shapeOf } from "./platform.ts";
import { colourChip } from "./symbols.ts";

const ARROW = "M5.6 0L-.4-5V-1.8H-5V1.8H-.4V5Z";

export function nameWidths(pen: Pen, map: GameMap): Measure {
  return (city) => widthOf(pen, cityName(map, city), LABEL);
}

/** Draws in the labels' own units, of which `zoom` go to a map unit. */
export function drawLabels(pen: Pen, position: Position, labels: readonly Label[], zoom: number): void {
  for (const label of labels) if (label.kind === "callout") drawLeader(pen, label, RADIUS * zoom * 0.85);
  for (const label of labels) (label.kind === "callout" ? drawCallout : drawPointer)(pen, position, label);
}

function drawLeader(pen: Pen, { box, target }: Label, reach: number): void {
  const start = nearestIn({ x: box.x + 4, y: box.y + 4, width: box.width - 8, height: box.height - 8 }, target);
  const length = Math.hypot(start.x - target.x, start.y - target.y);
  if (length <= reach + 3) return;
  const end = between(target, start, reach / length);
  polyline(pen, [start, end]);
  stroke(pen, WHITE, 2.8);
  disc(pen, end, 2.3, WHITE);
  disc(pen, end, 1.6, INK);
  polyline(pen, [start, end]);
  stroke(pen, INK, 1.5);
}

function drawCallout(pen: Pen, position: Position, label: Label): void {
  drawPlate(pen, label, INK, WHITE);
  const lettering = { size: LABEL.size, colour: WHITE, width: LABEL.widestName };
  write(pen, cityName(position.map, label.city), middleOf(label.box), lettering);
}

function drawPointer(pen: Pen, position: Position, label: Label): void {
  const { city, box, target } = label;
  const paint = factoryAt(position, city)?.goods === 0 ? EMPTIED : { fill: PAPER, text: INK };
  const { x, y } = middleOf(box);
  const side = target.x < x ? -1 : 1;
  drawPlate(pen, label, paint.fill, paint.text);
  const colour = position.tiles[city];
  if (colour) colourChip(pen, colour, { x: x - side * (box.width / 2 - 8), y }, 6.6, INK);
  const lettering = { size: LABEL.size, colour: paint.text, width: LABEL.widestName };
  write(pen, cityName(position.map, city), { x: x + (side * (LABEL.chip - LABEL.arrow)) / 2, y }, lettering);
  const arrow = { x: x + side * (box.width / 2 - 8), y };
  drawAt(pen, arrow, 1, () => {
    pen.rotate(Math.atan2(target.y - arrow.y, target.x - arrow.x));
    pen.fillStyle = paint.text;
    pen.fill(shapeOf(ARROW));
  });
}

function drawPlate(pen: Pen, { box }: Label, colour: string, rim: string): void {
  fillRect(pen, atLeast(box, box.width + 1.6, box.height + 1.6), rim, 4.8);
  fillRect(pen, box, colour, 4);
}
