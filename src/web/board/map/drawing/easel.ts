import { must } from "../../../../engine/lists.ts";

type Context = OffscreenCanvasRenderingContext2D;

/** Makes pictures in ordinary memory, where they outlive a phone's taking its GPU away from the page. */
export class Easel {
  readonly pen: Context;
  private readonly canvas = new OffscreenCanvas(1, 1);

  constructor(backing: "opaque" | "clear") {
    const options = { alpha: backing === "clear", willReadFrequently: true };
    this.pen = must(this.canvas.getContext("2d", options), "2D context");
  }

  picture({ width, height }: { width: number; height: number }, draw: (pen: Context) => void): ImageBitmap {
    const { canvas, pen } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    draw(pen);
    return canvas.transferToImageBitmap();
  }
}
