import { factoryAt, type Position } from "../engine/game.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { cityName, factBox, NAME_FOOT } from "./cities.ts";
import { centreOf, middleOf, ORIGIN } from "./geometry.ts";
import { LABEL, type Label, type Measure, nearestIn } from "./label-layout.ts";
import { EMPTIED, INK, PAPER, WHITE } from "./palette.ts";
import { between, fill, fillRect, type Pen, polyline, type Rect, stroke, widthOf, write } from "./pen.ts";
import { type Piece, reaching } from "./piece.ts";
import { shapeOf } from "./platform.ts";
import { colourChip } from "./symbols.ts";

const ARROW = "M5.6 0L-.4-5V-1.8H-5V1.8H-.4V5Z";
const BEARINGS = 24;
const RIM = 0.9;
const NAME = { size: LABEL.size, weight: LABEL.weight, width: LABEL.widestName };

export function nameWidths(pen: Pen, map: GameMap): Measure {
  return (city) => widthOf(pen, cityName(map, city), LABEL);
}

/** In the labels' own units, of which `zoom` go to a map unit. */
export function labelPieces(position: Position, labels: readonly Label[], zoom: number): Piece[] {
  const callouts = labels.filter(({ kind }) => kind === "callout");
  return [
    ...callouts.flatMap((label) => tailPieces(label, factBox(position, label.city), zoom)),
    ...callouts.map((label) => calloutPiece(position, label)),
    ...labels.filter(({ kind }) => kind === "pointer").flatMap((label) => pointerPieces(position, label)),
  ];
}

/** A speech bubble's tail, which reaches the city's building or its name board. */
function tailPieces({ city, box, target }: Label, facts: Rect, zoom: number): Piece[] {
  const at = nearestIn({ x: box.x + 5, y: box.y + 5, width: box.width - 10, height: box.height - 10 }, target);
  const way = { x: target.x - at.x, y: target.y - at.y };
  const length = Math.hypot(way.x, way.y);
  const down = way.y > 0 ? centreOf(city).y - facts.y : NAME_FOOT;
  const short = length * zoom * Math.min(facts.width / 2 / Math.abs(way.x), down / Math.abs(way.y));
  if (length <= short + 5) return [];
  const tip = between(way, ORIGIN, short / length);
  const side = { x: (way.y / length) * 3, y: (-way.x / length) * 3 };
  const corner = { x: Math.min(0, tip.x) - 5, y: Math.min(0, tip.y) - 5 };
  const draw = (pen: Pen): void => {
    polyline(pen, [side, tip, { x: -side.x, y: -side.y }]);
    stroke(pen, WHITE, RIM * 2 + 0.8);
    stroke(pen, INK, 0.8);
    fill(pen, INK);
  };
  return [{ at, bounds: { ...corner, width: Math.abs(tip.x) + 10, height: Math.abs(tip.y) + 10 }, draw }];
}

function calloutPiece({ map }: Position, { city, box }: Label): Piece {
  const name = cityName(map, city);
  return {
    look: `callout ${name}`,
    at: middleOf(box),
    bounds: rimOf(box),
    draw(pen) {
      drawPlate(pen, box, PAPER, INK);
      write(pen, name, ORIGIN, { ...NAME, colour: INK });
    },
  };
}

function pointerPieces(position: Position, { city, box, target }: Label): Piece[] {
  const name = cityName(position.map, city);
  const colour = position.tiles[city];
  const paint = factoryAt(position, city)?.goods === 0 ? EMPTIED : { fill: PAPER, text: INK };
  const at = middleOf(box);
  const side = target.x < at.x ? -1 : 1;
  const end = side * (box.width / 2 - 8);
  const bearing = Math.round((Math.atan2(target.y - at.y, target.x - at.x - end) / Math.PI / 2) * BEARINGS);
  const plate: Piece = {
    look: `pointer ${colour} ${paint.fill} ${side} ${name}`,
    at,
    bounds: rimOf(box),
    draw(pen) {
      drawPlate(pen, box, paint.fill, paint.text);
      if (colour) colourChip(pen, colour, { x: -end, y: 0 }, 6.6, INK);
      write(pen, name, ORIGIN, { ...NAME, colour: paint.text });
    },
  };
  const arrow: Piece = {
    look: `arrow ${bearing} ${paint.text}`,
    at: { x: at.x + end, y: at.y },
    bounds: reaching(6),
    draw(pen) {
      pen.rotate((bearing / BEARINGS) * Math.PI * 2);
      pen.fillStyle = paint.text;
      pen.fill(shapeOf(ARROW));
    },
  };
  return [plate, arrow];
}

function drawPlate(pen: Pen, box: Rect, colour: string, rim: string): void {
  fillRect(pen, rimOf(box), rim, 2 + RIM);
  fillRect(pen, reaching(box.width / 2, box.height / 2), colour, 2);
}

function rimOf({ width, height }: Rect): Rect {
  return reaching(width / 2 + RIM, height / 2 + RIM);
}
