import { boardOf } from "../../../engine/board.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { cityName } from "../../../render/cities.ts";
import { centreOf, landOf, ORIGIN, overlap, traceHexes } from "../../../render/geometry.ts";
import { INK, PAPER, WHITE } from "../../../render/palette.ts";
import { fill, fillRect, type Pen, polyline, type Rect, stroke, widthOf, write } from "../../../render/pen.ts";
import { type Piece, reaching } from "../../../render/piece.ts";
import { piecesIn } from "../../../render/pieces.ts";
import type { Offer, Scene } from "../state/scene.ts";

const OFFER = "#0b7a5c";
const LIFTED = "#b3202a";
/** Below this many CSS pixels to a map unit, the names on the city tiles are too small to read. */
const READABLE = 0.265;
const NAME_SIZE = 9.5;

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
  return [
    ...piecesIn(position, marks, landOf(position.map, 300)),
    ...offers.map((offer) => offerPiece(offer, lettering)),
    ...lifted.map(liftedPiece),
    ...(lettering.zoom < READABLE ? namePieces(scene, lettering) : []),
  ];
}

function offerPiece({ hex, price }: Offer, lettering: Lettering): Piece {
  const text = price === undefined ? "" : lettering.price(price);
  return {
    look: `offer ${text}`,
    at: centreOf(hex),
    bounds: text ? reaching(88, 100) : reaching(116, 132),
    draw(pen) {
      traceHexes(pen, [ORIGIN], text ? 86 : 114);
      if (text) fill(pen, `${OFFER}26`);
      stroke(pen, WHITE, text ? 16 : 26);
      stroke(pen, OFFER, text ? 8 : 15);
      if (!text) return;
      fillRect(pen, reaching(50, 30), price ? INK : OFFER, 30);
      write(pen, text, ORIGIN, { size: 44, colour: WHITE, width: 84 });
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

/** Each name on a plate over the one on its tile, at a size that reads. One that would cover another is left out. */
function namePieces({ position: { map } }: Scene, { zoom, ruler }: Lettering): Piece[] {
  const size = NAME_SIZE / zoom;
  const taken: Rect[] = [];
  return boardOf(map).cities.flatMap(({ hex }) => {
    const name = cityName(map, hex);
    const width = Math.min(widthOf(ruler, name, { size }), size * 6.4);
    const bounds = reaching(width / 2 + size * 0.25, size * 0.62);
    const centre = centreOf(hex);
    const spots = [22 + size * 0.62, 22 + size * 1.9].map((down) => ({ x: centre.x, y: centre.y + down }));
    const boxAt = ({ x, y }: typeof centre): Rect => ({ ...bounds, x: x + bounds.x, y: y + bounds.y });
    const at = spots.find((spot) => taken.every((box) => overlap(box, boxAt(spot)) === 0));
    if (!at) return [];
    taken.push(boxAt(at));
    const draw = (pen: Pen): void => {
      fillRect(pen, bounds, INK, size * 0.3);
      write(pen, name, ORIGIN, { size, colour: PAPER, width: width + 1 });
    };
    return [{ look: `plate ${size} ${name}`, at, bounds, draw }];
  });
}
