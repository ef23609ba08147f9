import { overlap } from "../../../render/geometry.ts";
import type { Rect } from "../../../render/pen.ts";
import type { Level, Plate, Subject } from "./drawing/jobs.ts";
import { boxOf, nameOf, SQUARE_SIZE, type Square, squaresOver } from "./drawing/squares.ts";
import type { Workshop } from "./workshop.ts";

interface Pane {
  readonly square: Square;
  readonly canvas: HTMLCanvasElement;
  /** What it shows, in the worker's words. */
  contents: string | undefined;
  /** The last subject that it is known to show. */
  subject: Subject | undefined;
}

/** A picture of parts of the map at one size. It only shows squares that the worker has finished. */
export class Layer {
  readonly element = document.createElement("div");
  plates: readonly Plate[] = [];
  private readonly panes = new Map<string, Pane>();
  private timesForgotten = 0;

  constructor(
    private readonly workshop: Workshop,
    readonly level: Level,
  ) {
    this.element.style.transform = `scale(${1 / level.scale})`;
  }

  /** The squares in a window that have no picture. */
  missing(window: Rect): Square[] {
    return squaresOver(window, this.level.scale).filter((square) => !this.panes.has(nameOf(square)));
  }

  /** The squares in a window whose picture may be of another subject. */
  stale(window: Rect, subject: Subject): Square[] {
    const panes = [...this.panes.values()];
    return panes.filter((it) => it.subject !== subject && this.isIn(it, window)).map(({ square }) => square);
  }

  async draw(squares: readonly Square[], subject: Subject): Promise<void> {
    const wanted = squares.map((square) => ({ ...square, contents: this.panes.get(nameOf(square))?.contents }));
    const { timesForgotten } = this;
    const drawn = await this.workshop.squares(subject, this.level, wanted);
    this.plates = drawn.plates;
    for (const { picture, contents, ...square } of drawn.squares) {
      const pane = this.panes.get(nameOf(square)) ?? this.add(square);
      pane.contents = contents;
      show(pane.canvas, picture);
    }
    for (const pane of squares.flatMap((square) => this.panes.get(nameOf(square)) ?? [])) pane.subject = subject;
    // The answer left out squares that have been lost since.
    if (this.timesForgotten !== timesForgotten) this.forget();
  }

  /** Makes every square stale, whatever it was last given. */
  forget(): void {
    this.timesForgotten++;
    for (const pane of this.panes.values()) Object.assign(pane, { contents: undefined, subject: undefined });
  }

  /** Frees the squares outside a window, or all of them. */
  trim(window?: Rect): void {
    for (const [name, pane] of this.panes) {
      if (window && this.isIn(pane, window)) continue;
      show(pane.canvas, null);
      pane.canvas.remove();
      this.panes.delete(name);
    }
  }

  private isIn({ square }: Pane, { x, y, width, height }: Rect): boolean {
    const { scale } = this.level;
    return overlap(boxOf(square), { x: x * scale, y: y * scale, width: width * scale, height: height * scale }) > 0;
  }

  private add(square: Square): Pane {
    const { x, y } = boxOf(square);
    const canvas = Object.assign(document.createElement("canvas"), { width: SQUARE_SIZE, height: SQUARE_SIZE });
    Object.assign(canvas.style, { left: `${x}px`, top: `${y}px` });
    this.element.append(canvas);
    const pane = { square, canvas, contents: undefined, subject: undefined };
    this.panes.set(nameOf(square), pane);
    return pane;
  }
}

function show(canvas: HTMLCanvasElement, picture: ImageBitmap | null): void {
  canvas.getContext("bitmaprenderer", { alpha: false })?.transferFromImageBitmap(picture);
}
