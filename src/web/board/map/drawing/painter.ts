import type { GameMap } from "../../../../engine/vocabulary.ts";
import { overlap } from "../../../../render/geometry.ts";
import { type Rect, through } from "../../../../render/pen.ts";
import type { Piece } from "../../../../render/piece.ts";
import { COORDINATE_SIZE, drawTerrain } from "../../../../render/terrain.ts";
import { Easel } from "./easel.ts";
import type { DrawnSquares, Level, Plate, Sprite, SquaresJob, Subject } from "./jobs.ts";
import { namesEveryHex, piecesOf } from "./pieces.ts";
import { layPlates, platePiece } from "./plates.ts";
import { Shelf } from "./shelf.ts";
import { boxOf, nameOf, type Square } from "./squares.ts";

/** In pixels. The ground of a large screen and its surroundings fits. */
const GROUND_ROOM = 12_000_000;
const STAMP_ROOM = 5_000_000;

/** Draws one map. The ground of each square and each look of piece are drawn once, and from then on copied. */
export class Painter {
  private readonly grounds = new Shelf(GROUND_ROOM);
  private readonly stamps = new Shelf(STAMP_ROOM);
  private readonly easels = { square: new Easel("opaque"), ground: new Easel("opaque"), stamp: new Easel("clear") };
  private laidOut: { readonly zoom: number; readonly plates: readonly Plate[] } | undefined;

  constructor(readonly map: GameMap) {}

  async paint(subject: Subject, level: Level, wanted: SquaresJob["squares"]): Promise<DrawnSquares> {
    const { scale, zoom } = level;
    const plates = this.platesAt(zoom);
    const pieces = piecesOf(
      subject,
      zoom,
      plates.map((plate) => platePiece(subject.position, plate)),
    );
    const placed = pieces.map((piece) => ({ piece, place: placeOf(piece, scale) }));
    const changed = wanted.flatMap(({ contents: before, ...square }) => {
      const box = boxOf(square);
      const within = placed.filter(({ place }) => overlap(place, box) > 0);
      const contents = within.map(({ piece, place }) => `${lookOf(piece)}@${place.x},${place.y}`).join();
      return contents === before ? [] : [{ square, box, within, contents }];
    });

    const groundKey = (square: Square): string => `${scale} ${zoom} ${nameOf(square)}`;
    const bare = changed.filter(({ square }) => !this.grounds.has(groundKey(square)));
    // Neighbours share the hexes along their edges, so new ground is drawn in one piece and cut up.
    const sheet = bare.length > 0 ? this.terrain(around(bare.map(({ box }) => box)), level) : undefined;
    const squares = changed.map(async ({ square, box, within, contents }) => {
      const ground = this.grounds.take(groundKey(square), () =>
        sheet && bare.some((it) => it.square === square) ? this.cut(sheet, box) : this.terrain(box, level).picture,
      );
      const picture = await this.easels.square.copy(box, (pen) => {
        pen.drawImage(ground, 0, 0);
        for (const { piece, place } of within) {
          const stamp = this.stamps.take(`${scale} ${lookOf(piece)}`, () => this.sprite(piece, scale).picture);
          pen.drawImage(stamp, place.x - box.x, place.y - box.y);
        }
      });
      return { ...square, contents, picture };
    });
    sheet?.picture.close();
    return { squares: await Promise.all(squares), plates };
  }

  sprite({ bounds, draw }: Piece, scale: number): Sprite {
    const box = inPixels(bounds, scale);
    const picture = this.easels.stamp.picture(box, (pen) => through(pen, inUnits(box, scale), scale, () => draw(pen)));
    return { picture, box };
  }

  dispose(): void {
    for (const shelf of [this.grounds, this.stamps]) shelf.clear();
  }

  /** Plates keep their places through a game, so they are laid out once for each zoom. */
  private platesAt(zoom: Level["zoom"]): readonly Plate[] {
    if (zoom === null) return [];
    if (this.laidOut?.zoom !== zoom) this.laidOut = { zoom, plates: layPlates(this.map, zoom, this.easels.stamp.pen) };
    return this.laidOut.plates;
  }

  private terrain(box: Rect, { scale, zoom }: Level): Sprite {
    const window = inUnits(box, scale);
    const picture = this.easels.ground.picture(box, (pen) =>
      through(pen, window, scale, () => drawTerrain(pen, this.map, window, namesEveryHex(zoom) ? COORDINATE_SIZE : 0)),
    );
    return { picture, box };
  }

  private cut(sheet: Sprite, box: Rect): ImageBitmap {
    return this.easels.ground.picture(box, (pen) =>
      pen.drawImage(sheet.picture, sheet.box.x - box.x, sheet.box.y - box.y),
    );
  }
}

function lookOf({ look, at, bounds }: Piece): string {
  return look ?? JSON.stringify([at, bounds]);
}

/** Where a piece's stamp goes: on whole pixels, so that copying does not blur it. */
function placeOf({ at, bounds }: Piece, scale: number): Rect {
  const { x, y, width, height } = inPixels(bounds, scale);
  return { x: x + Math.round(at.x * scale), y: y + Math.round(at.y * scale), width, height };
}

function inPixels({ x, y, width, height }: Rect, scale: number): Rect {
  return {
    x: Math.floor(x * scale) - 1,
    y: Math.floor(y * scale) - 1,
    width: Math.ceil(width * scale) + 3,
    height: Math.ceil(height * scale) + 3,
  };
}

function inUnits({ x, y, width, height }: Rect, scale: number): Rect {
  return { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
}

function around(boxes: readonly Rect[]): Rect {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
}
