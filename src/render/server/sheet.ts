import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import { setPlatform } from "../platform.ts";
import { drawable, fontFor } from "./fonts.ts";

// Every pen on the server comes from here.
setPlatform({ shape: (outline) => new Path2D(outline), font: fontFor, drawable });

export interface Sheet {
  readonly canvas: Canvas;
  readonly pen: SKRSContext2D;
}

/** A pen to measure text with. */
export const ruler = newSheet(1, 1).pen;

/** Without a background it is transparent. */
export function newSheet(width: number, height: number, background?: string): Sheet {
  return primed(createCanvas(Math.round(width), Math.round(height)), background);
}

/**
 * Like `newSheet`, but every sheet is the same canvas, and is good only until the next. V8 counts a new canvas against
 * its heap, so making one for each board would force a full collection each time.
 */
export function newEasel(): typeof newSheet {
  const canvas = createCanvas(1, 1);
  return (width, height, background) => {
    if (canvas.width === Math.round(width) && canvas.height === Math.round(height)) canvas.getContext("2d").reset();
    else {
      canvas.width = Math.round(width);
      canvas.height = Math.round(height);
    }
    return primed(canvas, background);
  };
}

function primed(canvas: Canvas, background: string | undefined): Sheet {
  const pen = canvas.getContext("2d");
  pen.lineJoin = "round";
  pen.lineCap = "round";
  if (background) {
    pen.fillStyle = background;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  return { canvas, pen };
}
