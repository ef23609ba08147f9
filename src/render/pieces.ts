import { boardOf, type Cell } from "../engine/board.ts";
import type { Position } from "../engine/game.ts";
import { groupBy } from "../engine/lists.ts";
import { BANK } from "../engine/move.ts";
import type { GameMap, Hex } from "../engine/vocabulary.ts";
import { cityPieces, smokePieces } from "./cities.ts";
import { centreOf, landOf, ORIGIN, RADIUS, touches, traceHexes } from "./geometry.ts";
import { laidTiles, type Marks, plannedTiles, shippedLinks } from "./marks.ts";
import { GOLD, INK, PAPER, seatPaint, WHITE } from "./palette.ts";
import { disc, fill, type Pen, type Rect, stroke, write } from "./pen.ts";
import { drawEach, type Piece, reaching } from "./piece.ts";
import { drawRelief, variantOf } from "./relief.ts";
import { drawCoordinate } from "./terrain.ts";
import { dotsAlong, locomotivePieces, trackPieces, vergePieces } from "./track.ts";

/** Sizes, in map units, that suit how small the map will be shown. */
export interface Emphasis {
  /** The width of the band around what changed. */
  readonly halo?: number;
  /** If not 0, coordinates that track or a mark would hide are repeated on top, at this size. */
  readonly coordinateSize?: number;
}

/** Draws all that lies on the terrain within a window, in map units. */
export function drawPieces(pen: Pen, position: Position, marks: Marks, window: Rect, emphasis?: Emphasis): void {
  drawEach(pen, piecesIn(position, marks, window, emphasis));
}

/** From the bottom up. */
export function piecesIn(position: Position, marks: Marks, window: Rect, emphasis: Emphasis = {}): Piece[] {
  const { halo = 14, coordinateSize = 0 } = emphasis;
  const { map, automa } = position;
  const changed = (marks.changed ?? []).flatMap((hex) => boardOf(map).at.get(hex) ?? []);
  const cleared = changed.filter(({ place }) => !place).map(({ hex }) => hex);
  const planned = plannedTiles(marks);
  const covered = new Set([...cleared, ...[...laidTiles(position), ...planned].map(({ hex }) => hex)]);
  const taken = [...groupBy(marks.deliveries ?? [], ({ from }) => from)].filter(([from]) => from !== BANK);
  return [
    ...[INK, WHITE].flatMap((colour) => changed.map((cell) => clearingPiece(cell, halo, colour))),
    ...changed.filter(({ place }) => !place).map(reliefPiece),
    ...vergePieces(shippedLinks(position, marks).flat()),
    ...smokePieces(position),
    ...trackPieces(position),
    ...(marks.plan ? dotsAlong(planned, seatPaint(marks.plan.seat).fill, 12) : []),
    ...cityPieces(map, position),
    ...locomotivePieces(position),
    ...(coordinateSize > 0 ? [...covered].map((hex) => coordinatePiece(hex, coordinateSize)) : []),
    ...taken.map(([city, goods]) => takenPiece(city, goods.length)),
    ...(automa ? [coinPiece(map, automa.coin)] : []),
  ].filter(({ at }) => touches(window, at));
}

/** A white hex. All outlines go under all clearings, so that marks on neighbouring hexes join into one. */
function clearingPiece(cell: Cell, halo: number, colour: string): Piece {
  // A city fills its hex, so its mark has to reach further to show as much.
  const reach = cell.place ? RADIUS + 20 + halo * 0.7 : RADIUS + 1;
  const radius = reach + (colour === INK ? 3 + halo * 0.2 : 0);
  const draw = (pen: Pen): void => {
    traceHexes(pen, [ORIGIN], radius);
    fill(pen, colour);
  };
  return { look: `clearing ${radius} ${colour}`, at: centreOf(cell), bounds: reaching(radius), draw };
}

function reliefPiece(cell: Cell): Piece {
  const variant = variantOf(cell);
  return {
    look: `relief ${cell.terrain} ${variant}`,
    at: centreOf(cell),
    bounds: reaching(RADIUS),
    draw: (pen) => drawRelief(pen, cell.terrain, variant),
  };
}

function coordinatePiece(hex: Hex, size: number): Piece {
  return {
    look: `coordinate ${hex} ${size}`,
    at: centreOf(hex),
    bounds: { x: -size * 1.5, y: -80, width: size * 3, height: size + 20 },
    draw: (pen) => drawCoordinate(pen, hex, size, true),
  };
}

function takenPiece(city: Hex, goods: number): Piece {
  const { x, y } = centreOf(city);
  return {
    look: `taken ${goods}`,
    at: { x: x + 62, y: y - 88 },
    bounds: reaching(42),
    draw(pen) {
      disc(pen, ORIGIN, 42, INK);
      disc(pen, ORIGIN, 36, PAPER);
      write(pen, `−${goods}`, ORIGIN, { size: 42, colour: INK, weight: "heavy" });
    },
  };
}

function coinPiece(map: GameMap, corner: number): Piece {
  const { x, y, width, height } = landOf(map, -8);
  return {
    look: "coin",
    at: { x: corner === 1 || corner === 2 ? x + width : x, y: corner >= 2 ? y + height : y },
    bounds: reaching(62),
    draw(pen) {
      disc(pen, ORIGIN, 62, INK);
      disc(pen, ORIGIN, 55, GOLD);
      stroke(pen, WHITE, 3);
      write(pen, "A", ORIGIN, { size: 66, colour: INK, weight: "heavy" });
    },
  };
}
