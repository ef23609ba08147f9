import { type Canvas, PngFilter } from "@napi-rs/canvas";
import type { Language } from "../text/languages.ts";
import { animate } from "./animation.ts";
import { drawBoard, drawCloseUp, drawMap } from "./board.ts";
import { drawChart } from "./chart.ts";
import { drawHand } from "./hand.ts";
import type { AnimationPicture, Picture, RenderJob } from "./picture.ts";
import { drawPodium, drawStandings } from "./ranking.ts";

const LARGEST_PICTURE = 1024 * 1024;

/** Draws on the calling thread. The bot calls it in workers, through a `PictureQueue`. */
export default async function draw({ picture, language }: RenderJob): Promise<Uint8Array> {
  if (picture.kind === "animation") return animate(picture, language);
  const canvas = drawStill(picture, language);
  // Flat colours compress better without PNG's row filters, and far faster.
  // The asynchronous encoder would run outside the worker, and so not at its low priority.
  const encode = (compressionLevel: number): Buffer =>
    canvas.encodeSync("png", { compressionLevel, filters: PngFilter.None });
  const quick = encode(1);
  return quick.length < LARGEST_PICTURE ? quick : encode(9);
}

function drawStill(picture: Exclude<Picture, AnimationPicture>, language: Language): Canvas {
  switch (picture.kind) {
    case "board":
      return drawBoard(picture, language);
    case "close-up":
      return drawCloseUp(picture);
    case "map":
      return drawMap(picture, language);
    case "hand":
      return drawHand(picture, language);
    case "chart":
      return drawChart(picture, language);
    case "standings":
      return drawStandings(picture, language);
    case "podium":
      return drawPodium(picture, language);
  }
}
