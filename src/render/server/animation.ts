import { setImmediate as breathe } from "node:timers/promises";
import { GifEncoder } from "@napi-rs/canvas";
import type { Language } from "../../text/languages.ts";
import { COVER } from "../palette.ts";
import type { AnimationPicture } from "../picture.ts";
import { onCanvas } from "./bitmap.ts";
import { drawBoard } from "./board.ts";
import { drawCrop } from "./crop.ts";
import { newSheet } from "./sheet.ts";

// At most this many frames of at most this many pixels stay under Discord's 10 MiB even at one byte a pixel.
const MOST_FRAMES = 22;
const FRAME_PIXELS = 450_000;

export async function animate({ frames, frameTime = 900 }: AnimationPicture, language: Language): Promise<Uint8Array> {
  const every = Math.ceil(frames.length / MOST_FRAMES);
  const shown = frames.filter((_, n) => (frames.length - 1 - n) % every === 0);
  let encoder: GifEncoder | undefined;
  for (const frame of shown) {
    const board = onCanvas(frame.kind === "crop" ? drawCrop(frame) : drawBoard(frame, language));
    const scale = Math.sqrt(FRAME_PIXELS / (board.width * board.height));
    const { canvas, pen } = newSheet(board.width * scale, board.height * scale, COVER);
    const { width, height } = canvas;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(board, 0, 0, width, height);
    encoder ??= new GifEncoder(width, height, { repeat: 0, quality: 20 });
    const pixels = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
    encoder.addFrame(pixels, width, height, { delay: frame === shown.at(-1) ? 4000 : frameTime });
    // Canvases are freed only between turns of the event loop.
    await breathe();
  }
  if (!encoder) throw new Error("An animation needs a frame");
  return encoder.finish();
}
