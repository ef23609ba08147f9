import { must } from "../../../engine/lists.ts";
import type { GameMap } from "../../../engine/vocabulary.ts";
import { grown, overlap } from "../../../render/geometry.ts";
import { type Rect, through } from "../../../render/pen.ts";
import { drawEach, type Piece } from "../../../render/piece.ts";
import { drawTerrain } from "../../../render/terrain.ts";

/** Beyond this many changed pieces, one pass over the whole canvas is quicker. */
const MOST_PATCHES = 120;

/** A canvas that shows a window on the map. It redraws only where pieces have changed. */
export class Layer {
  readonly canvas = document.createElement("canvas");
  window: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Pixels to each map unit. */
  scale = 0;
  private readonly terrain = document.createElement("canvas");
  private shown = new Map<string, Rect>();

  constructor(private readonly map: GameMap) {}

  frame(window: Rect, scale: number, coordinateSize: number): void {
    const [width, height] = [Math.ceil(window.width * scale), Math.ceil(window.height * scale)];
    this.window = { ...window, width: width / scale, height: height / scale };
    this.scale = scale;
    for (const canvas of [this.canvas, this.terrain]) Object.assign(canvas, { width, height });
    const pen = penOf(this.terrain);
    through(pen, this.window, scale, () => drawTerrain(pen, this.map, this.window, coordinateSize));
    penOf(this.canvas).drawImage(this.terrain, 0, 0);
    this.shown = new Map();
    Object.assign(this.canvas.style, {
      width: `${width}px`,
      height: `${height}px`,
      transform: `translate(${window.x}px, ${window.y}px) scale(${1 / scale})`,
    });
  }

  paint(all: readonly Piece[]): void {
    const pieces = all.filter((piece) => overlap(boxOf(piece), this.window) > 0);
    const next = new Map(pieces.map((piece) => [`${piece.look} ${piece.at.x} ${piece.at.y}`, boxOf(piece)]));
    const changed = [...missing(next, this.shown), ...missing(this.shown, next)];
    this.shown = next;
    if (changed.length === 0) return;

    const patches = merged(changed.length > MOST_PATCHES ? [this.window] : changed);
    const pen = penOf(this.canvas);
    for (const patch of patches) {
      const { x, y, width, height } = this.inPixels(patch);
      pen.save();
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
      pen.drawImage(this.terrain, x, y, width, height, x, y, width, height);
      const reach = grown(patch, 2 / this.scale);
      const touched = pieces.filter((piece) => overlap(boxOf(piece), reach) > 0);
      through(pen, this.window, this.scale, () => drawEach(pen, touched));
      pen.restore();
    }
  }

  private inPixels({ x, y, width, height }: Rect): Rect {
    const { window, scale } = this;
    const [left, top] = [Math.floor((x - window.x) * scale), Math.floor((y - window.y) * scale)];
    return { x: left, y: top, width: Math.ceil(width * scale) + 1, height: Math.ceil(height * scale) + 1 };
  }
}

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return must(canvas.getContext("2d", { alpha: false }), "2D context");
}

function boxOf({ at, bounds }: Piece): Rect {
  return grown({ ...bounds, x: at.x + bounds.x, y: at.y + bounds.y }, 4);
}

function missing(these: ReadonlyMap<string, Rect>, from: ReadonlyMap<string, Rect>): Rect[] {
  return [...these].flatMap(([key, box]) => (from.has(key) ? [] : [box]));
}

/** Joins boxes that overlap, so that no piece is drawn many times over. */
function merged(boxes: readonly Rect[]): Rect[] {
  let apart: Rect[] = [];
  for (const box of boxes) {
    const joined = apart.filter((other) => overlap(box, other) > 0);
    apart = [...apart.filter((other) => !joined.includes(other)), joined.reduce(union, box)];
  }
  return apart;
}

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
