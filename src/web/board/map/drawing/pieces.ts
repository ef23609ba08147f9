import type { Hex } from "../../../../engine/vocabulary.ts";
import { centreOf, clamp, landOf, ORIGIN, traceHexes } from "../../../../render/geometry.ts";
import { INK, WHITE } from "../../../../render/palette.ts";
import { fill, fillRect, type Pen, polyline, stroke, write } from "../../../../render/pen.ts";
import { type Piece, reaching, textPiece } from "../../../../render/piece.ts";
import { piecesIn } from "../../../../render/pieces.ts";
import { COORDINATE_SIZE } from "../../../../render/terrain.ts";
import type { Level, Subject } from "./jobs.ts";

const OFFER = "#0b7a5c";
const LIFTED = "#b3202a";
/** In CSS pixels, the size of a hex's name. */
const NAME_SIZE = 9.5;
const LARGEST_NAME = 64;

/** Only from close by is there room for every hex's name at a size that reads. */
export function namesEveryHex(zoom: Level["zoom"]): boolean {
  return zoom !== null && zoom * COORDINATE_SIZE >= NAME_SIZE;
}

/** The bot's own pieces, and on top of them what only a board that can be touched needs. */
export function piecesOf(subject: Subject, zoom: Level["zoom"], plates: readonly Piece[]): Piece[] {
  const { position, marks, offers, lifted, named } = subject;
  const land = landOf(position.map, 300);
  // What is only glimpsed leaves out the marks, and so need not follow every preview.
  if (zoom === null) return piecesIn(position, {}, land);
  return [
    // Plates take the place of the cities' own names.
    ...piecesIn(position, marks, land).filter(({ look }) => plates.length === 0 || !look?.startsWith("name ")),
    ...offers.filter(({ price }) => !price).map(offerPiece),
    ...named.map((hex) => namePiece(hex, zoom)),
    ...plates,
    ...offers.filter(({ price }) => price).map(offerPiece),
    ...lifted.map(liftedPiece),
  ];
}

function namePiece(hex: Hex, zoom: number): Piece {
  const size = clamp(NAME_SIZE / zoom, COORDINATE_SIZE, LARGEST_NAME);
  const { x, y } = centreOf(hex);
  return textPiece(hex, { x, y: y - 58 }, { size, colour: INK, outline: WHITE });
}

function offerPiece({ hex, price, next }: Subject["offers"][number]): Piece {
  const text = price?.text ?? "";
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
      if (!next) fillRect(pen, reaching(46, 28), price?.free ? OFFER : INK, 28);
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
