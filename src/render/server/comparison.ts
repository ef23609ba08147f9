import { must } from "../../engine/lists.ts";
import type { Language } from "../../text/languages.ts";
import { COVER, GOLD, PAPER } from "../palette.ts";
import { write } from "../pen.ts";
import type { ComparisonPicture } from "../picture.ts";
import type { Bitmap } from "./bitmap.ts";
import { bitmapOf, copyOf, newBitmap, paste } from "./bitmap.ts";
import { drawCrop } from "./crop.ts";
import { label } from "./fonts.ts";
import { newEasel } from "./sheet.ts";

const BAND = 60;
const CAPTION_COLOURS = [PAPER, GOLD];
const easel = newEasel();

/** One above the other, as half a phone's width is too little for a map. */
export function drawComparison({ sides }: ComparisonPicture, language: Language): Bitmap {
  const crops = sides.map(({ crop }) => copyOf(drawCrop(crop)));
  const { width, height } = must(crops[0]);
  const bitmap = newBitmap(width, (BAND + height) * crops.length);
  for (const [n, { caption }] of sides.entries()) {
    const { canvas, pen } = easel(width, BAND, COVER);
    const lettering = {
      size: 32,
      colour: must(CAPTION_COLOURS[n]),
      weight: "display",
      align: "left",
      width: width - 32,
    } as const;
    write(pen, label(caption, language), { x: 16, y: BAND / 2 }, lettering);
    paste(bitmap, bitmapOf(canvas), { x: 0, y: n * (BAND + height) });
    paste(bitmap, must(crops[n]), { x: 0, y: n * (BAND + height) + BAND });
  }
  return bitmap;
}
