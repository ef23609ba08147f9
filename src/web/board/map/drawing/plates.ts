// From afar the names on the cities are too small to read, so each gets a plate.
import { boardOf } from "../../../../engine/board.ts";
import { factoryAt, type Position } from "../../../../engine/game.ts";
import { maxBy, must, sum } from "../../../../engine/lists.ts";
import type { GameMap } from "../../../../engine/vocabulary.ts";
import { cityName, factBoxOf } from "../../../../render/cities.ts";
import { grown, landOf, middleOf, ORIGIN, overlap } from "../../../../render/geometry.ts";
import { EMPTIED, INK, PAPER } from "../../../../render/palette.ts";
import { fillRect, type Pen, type Rect, widthOf, write } from "../../../../render/pen.ts";
import { type Piece, reaching } from "../../../../render/piece.ts";
import type { Plate } from "./jobs.ts";

type Size = Pick<Rect, "width" | "height">;

/** Below this many CSS pixels to a map unit, plates are shown. */
const READABLE = 0.265;
/** In CSS pixels. */
const SIZE = 9;
const LARGEST = 70;
/** A plate that has no room shifts by these shares of its width, and shrinks a little or then a lot. */
const SHIFTS = [0, -0.1, 0.1, -0.2, 0.2, -0.35, 0.35];
const SHRINKINGS = [
  [1, 0.88],
  [0.7, 0.5],
];
/** In the size of the letters. */
const HEIGHT = 1.25;
const PADDING = 0.3;
const WIDEST = 6.4;

/** Each goes over the name on its city if it can, and otherwise where it hides the least. */
export function layPlates(map: GameMap, zoom: number, ruler: Pen): Plate[] {
  if (zoom >= READABLE) return [];
  const size = Math.min(SIZE / zoom, LARGEST);
  const land = landOf(map, 90);
  const cities = boardOf(map).cities.map(({ hex }) => {
    const facts = factBoxOf("largest", hex);
    const width =
      Math.min(widthOf(ruler, cityName(map, hex), { size, weight: "display" }), size * WIDEST) + size * PADDING * 2;
    const places = placesBy(facts, width, size * HEIGHT);
    return { city: hex, facts, places, box: must(places[0]) };
  });
  // A second round lets the first plates make way for the later ones.
  for (const plate of [...cities, ...cities]) {
    const near = cities.filter(({ facts }) => overlap(grown(facts, size * WIDEST * 2), plate.facts) > 0);
    const hidden = (box: Rect): number =>
      sum(near, (other) => overlap(box, other.facts) + (other === plate ? 0 : overlap(box, other.box)));
    const cost = (box: Rect): number => hidden(box) * 100 + box.width * box.height - overlap(box, land);
    plate.box = plate.places.find((box) => cost(box) < 1) ?? must(maxBy(plate.places, (box) => -cost(box)));
  }
  return cities.map(({ city, box }) => ({ city, box }));
}

/** The best first: below the city, also if a little smaller, and then above it and at its sides. */
function placesBy(facts: Rect, fullWidth: number, fullHeight: number): Rect[] {
  const middle = middleOf(facts);
  const sizes = (shares: number[]): Size[] => shares.map((it) => ({ width: fullWidth * it, height: fullHeight * it }));
  const row = (y: number, { width, height }: Size): Rect[] =>
    SHIFTS.map((shift) => ({ x: middle.x - width * (0.5 - shift), y, width, height }));
  const below = (size: Size): Rect[] => row(facts.y + facts.height, size);
  const elsewhere = (size: Size): Rect[] => [
    ...row(facts.y - size.height, size),
    ...[facts.x + facts.width, facts.x - size.width].map((x) => ({ x, y: middle.y - size.height / 2, ...size })),
  ];
  return SHRINKINGS.map(sizes).flatMap((some) => [...some.flatMap(below), ...some.flatMap(elsewhere)]);
}

export function platePiece(position: Position, { city, box }: Plate): Piece {
  const name = cityName(position.map, city);
  const size = box.height / HEIGHT;
  const paint = factoryAt(position, city)?.goods === 0 ? EMPTIED : { fill: PAPER, text: INK };
  const bounds = reaching(box.width / 2, box.height / 2);
  const draw = (pen: Pen): void => {
    fillRect(pen, bounds, paint.text, size * 0.3);
    fillRect(pen, grown(bounds, -size * 0.08), paint.fill, size * 0.22);
    write(pen, name, ORIGIN, {
      size,
      weight: "display",
      colour: paint.text,
      width: box.width - size * PADDING * 2 + 1,
    });
  };
  return { look: `plate ${size} ${paint.fill} ${name}`, at: middleOf(box), bounds, draw };
}
