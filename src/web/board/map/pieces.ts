import { boardOf } from "../../../engine/board.ts";
import { factoryAt } from "../../../engine/game.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { cityName } from "../../../render/cities.ts";
import { centreOf, grown, landOf, ORIGIN, traceHexes } from "../../../render/geometry.ts";
import { CITY_PAINT, EMPTIED, GROUND, INK, WHITE } from "../../../render/palette.ts";
import { fill, fillRect, type Pen, polyline, stroke, widthOf, write } from "../../../render/pen.ts";
import { type Piece, reaching } from "../../../render/piece.ts";
import { piecesIn } from "../../../render/pieces.ts";
import type { Offer, Scene } from "../state/scene.ts";

const OFFER = "#0b7a5c";
const LIFTED = "#b3202a";
/** Below this many CSS pixels to a map unit, the names on the city tiles are too small to read. */
const READABLE = 0.265;
const NAME_SIZE = 9.5;
const LARGEST_NAME = 70;

export interface Lettering {
  /** CSS pixels to each map unit. */
  readonly zoom: number;
  readonly price: (money: number) => string;
  /** Any context, to measure text with. */
  readonly ruler: Pen;
}

/** The bot's own pieces, and on top of them what only a board that can be touched needs. */
export function piecesOf(scene: Scene, lettering: Lettering): Piece[] {
  const { position, marks, offers, lifted } = scene;
  const rings = offers.filter(({ price }) => price === undefined);
  return [
    ...piecesIn(position, marks, landOf(position.map, 300)),
    ...rings.map((offer) => offerPiece(offer, lettering)),
    ...(lettering.zoom < READABLE ? namePieces(scene, lettering) : []),
    ...offers.filter((offer) => !rings.includes(offer)).map((offer) => offerPiece(offer, lettering)),
    ...lifted.map(liftedPiece),
  ];
}

function offerPiece({ hex, price, next }: Offer, lettering: Lettering): Piece {
  const text = price === undefined ? "" : lettering.price(price);
  return {
    look: `offer ${text} ${next}`,
    at: centreOf(hex),
    bounds: text ? reaching(88, 100) : reaching(116, 132),
    draw(pen) {
      traceHexes(pen, [ORIGIN], text ? 86 : 114);
      if (next) stroke(pen, INK, 8, [14, 18]);
      else {
        if (text) fill(pen, `${OFFER}26`);
        stroke(pen, WHITE, text ? 16 : 26);
        stroke(pen, OFFER, text ? 8 : 15);
      }
      if (!text) return;
      if (!next) fillRect(pen, reaching(46, 28), price ? INK : OFFER, 28);
      write(pen, text, ORIGIN, {
        size: 42,
        width: 78,
        ...(next ? { colour: INK, outline: WHITE } : { colour: WHITE }),
      });
    },
  };
}

function liftedPiece(hex: Hex): Piece {
  const bar = (pen: Pen, side: number, colour: string, width: number): void => {
    polyline(pen, [
      { x: -36 * side, y: -36 },
      { x: 36 * side, y: 36 },
    ]);
    stroke(pen, colour, width);
  };
  return {
    look: "lifted",
    at: centreOf(hex),
    bounds: reaching(56),
    draw(pen) {
      for (const side of [1, -1]) bar(pen, side, WHITE, 30);
      for (const side of [1, -1]) bar(pen, side, LIFTED, 17);
    },
  };
}

/** Each name on a plate over the one on its tile, at a size that reads. Plates in a row make way for each other. */
function namePieces({ position }: Scene, { zoom, ruler }: Lettering): Piece[] {
  const size = Math.min(NAME_SIZE / zoom, LARGEST_NAME);
  const plates = boardOf(position.map).cities.map(({ hex }) => {
    const name = cityName(position.map, hex);
    const { x, y } = centreOf(hex);
    const width = Math.min(widthOf(ruler, name, { size }), size * 6.4);
    return { hex, name, width, reach: width / 2 + size * 0.3, at: { x, y: y + 22 + size * 0.62 } };
  });
  for (const [n, right] of plates.entries()) {
    const left = plates[n - 1];
    const clash = left?.at.y === right.at.y ? left.at.x + left.reach + right.reach - right.at.x : 0;
    if (!left || clash <= 0) continue;
    left.at.x -= clash / 2;
    right.at.x += clash / 2;
  }
  return plates.map(({ hex, name, width, reach, at }) => {
    const emptied = factoryAt(position, hex)?.goods === 0;
    const paint = emptied ? EMPTIED : CITY_PAINT[position.tiles[hex] ?? "white"];
    const bounds = reaching(reach, size * 0.66);
    const draw = (pen: Pen): void => {
      fillRect(pen, bounds, emptied ? GROUND.border : INK, size * 0.36);
      fillRect(pen, grown(bounds, -size * 0.09), paint.fill, size * 0.28);
      write(pen, name, ORIGIN, { size, colour: paint.text, width: width + 1 });
    };
    return { look: `plate ${size} ${paint.fill} ${name}`, at, bounds, draw };
  });
}
