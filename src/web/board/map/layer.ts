import { must, range } from "../../../engine/lists.ts";
import type { GameMap } from "../../../engine/vocabulary.ts";
import { grown, overlap } from "../../../render/geometry.ts";
import { type Rect, through } from "../../../render/pen.ts";
import { drawEach, type Piece } from "../../../render/piece.ts";
import { drawTerrain } from "../../../render/terrain.ts";

/** In pixels. The browser copies a whole canvas whenever any of it changes, so the picture is kept on several. */
const PANE = 448;
/** Panes overlap, or a hairline would show between them while they are scaled. */
const LAP = 2;

interface Pane {
  readonly canvas: HTMLCanvasElement;
  /** Shows a copy of the canvas. A canvas that is shown itself is copied again in every frame where there is no GPU. */
  readonly screen: HTMLCanvasElement;
  /** Makes those copies. */
  readonly copier: OffscreenCanvas;
  /** In the layer's pixels. */
  readonly box: Rect;
}

/** A picture of a window on the map. It redraws only where pieces have changed. */
export class Layer {
  readonly element = document.createElement("div");
  window: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Pixels to each map unit. */
  scale = 0;
  private readonly terrain = document.createElement("canvas");
  private panes: Pane[] = [];
  private shown: ReadonlyMap<string, Rect> | undefined;

  constructor(private readonly map: GameMap) {}

  frame(window: Rect, scale: number, coordinateSize: number): void {
    const [width, height] = [Math.ceil(window.width * scale), Math.ceil(window.height * scale)];
    this.window = { ...window, width: width / scale, height: height / scale };
    this.scale = scale;
    this.shown = undefined;
    if (width !== this.terrain.width || height !== this.terrain.height) this.resize(width, height);
    const pen = penOf(this.terrain);
    through(pen, this.window, scale, () => drawTerrain(pen, this.map, this.window, coordinateSize));
    this.element.style.transform = `translate(${window.x}px, ${window.y}px) scale(${1 / scale})`;
  }

  paint(all: readonly Piece[]): void {
    const placed = all.map((piece) => ({ piece, box: this.inPixels(piece) }));
    const next = new Map(placed.map(({ piece: { look, at }, box }) => [`${look} ${at.x} ${at.y}`, box]));
    const changed = this.shown && merged([...missing(next, this.shown), ...missing(this.shown, next)]);
    this.shown = next;
    for (const pane of this.panes) {
      const { canvas, box } = pane;
      const patches = (changed ?? [box]).filter((it) => overlap(it, box) > 0);
      for (const patch of patches) {
        const { x, y, width, height } = intersection(patch, box);
        const pieces = placed.filter((it) => overlap(it.box, { x, y, width, height }) > 0).map(({ piece }) => piece);
        const pen = penOf(canvas);
        pen.save();
        pen.translate(-box.x, -box.y);
        pen.beginPath();
        pen.rect(x, y, width, height);
        pen.clip();
        pen.drawImage(this.terrain, x, y, width, height, x, y, width, height);
        through(pen, this.window, this.scale, () => drawEach(pen, pieces));
        pen.restore();
      }
      if (patches.length > 0) present(pane);
    }
  }

  private resize(width: number, height: number): void {
    Object.assign(this.terrain, { width, height });
    const starts = (length: number): number[] => range(Math.ceil(length / PANE)).map((n) => n * PANE);
    const corners = starts(height).flatMap((y) => starts(width).map((x) => ({ x, y })));
    this.panes = corners.map(({ x, y }) => {
      const size = { width: Math.min(PANE + LAP, width - x), height: Math.min(PANE + LAP, height - y) };
      const canvas = Object.assign(document.createElement("canvas"), size);
      const screen = Object.assign(document.createElement("canvas"), size);
      Object.assign(screen.style, { left: `${x}px`, top: `${y}px` });
      return { canvas, screen, copier: new OffscreenCanvas(size.width, size.height), box: { x, y, ...size } };
    });
    this.element.replaceChildren(...this.panes.map(({ screen }) => screen));
  }

  private inPixels({ at, bounds }: Piece): Rect {
    const { window, scale } = this;
    const x = Math.floor((at.x + bounds.x - window.x) * scale);
    const y = Math.floor((at.y + bounds.y - window.y) * scale);
    return grown({ x, y, width: Math.ceil(bounds.width * scale), height: Math.ceil(bounds.height * scale) }, 3);
  }
}

function present({ canvas, copier, screen }: Pane): void {
  copier.getContext("2d", { alpha: false })?.drawImage(canvas, 0, 0);
  screen.getContext("bitmaprenderer", { alpha: false })?.transferFromImageBitmap(copier.transferToImageBitmap());
}

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return must(canvas.getContext("2d", { alpha: false }), "2D context");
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

function intersection(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}
