import { must } from "../../../../engine/lists.ts";

type Context = OffscreenCanvasRenderingContext2D;
type Size = Pick<OffscreenCanvas, "width" | "height">;

/** Makes pictures, and asks the browser to keep them in ordinary memory rather than on the GPU. */
export class Easel {
  readonly pen: Context;
  private readonly canvas = new OffscreenCanvas(1, 1);

  constructor(backing: "opaque" | "clear") {
    const options = { alpha: backing === "clear", willReadFrequently: true };
    this.pen = must(this.canvas.getContext("2d", options), "2D context");
  }

  picture(size: Size, draw: (pen: Context) => void): ImageBitmap {
    draw(this.penFor(size));
    return this.canvas.transferToImageBitmap();
  }

  /** Several times quicker than `picture`, as the canvas keeps its memory. `draw` must cover all of it. */
  copy(size: Size, draw: (pen: Context) => void): Promise<ImageBitmap> {
    draw(this.penFor(size));
    return createImageBitmap(this.canvas);
  }

  private penFor({ width, height }: Size): Context {
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return this.pen;
  }
}
