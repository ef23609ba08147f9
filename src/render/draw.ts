import type { RenderJob } from "./picture.ts";
import { animate } from "./server/animation.ts";
import { drawBoard, drawMap } from "./server/board.ts";
import { drawChart } from "./server/chart.ts";
import { drawComparison } from "./server/comparison.ts";
import { drawCrop } from "./server/crop.ts";
import { drawEmoji } from "./server/emoji.ts";
import { drawDeck, drawHand } from "./server/hand.ts";
import { bitmapPng, canvasPng } from "./server/png.ts";
import { drawPodium, drawStandings } from "./server/ranking.ts";

/** Draws on the calling thread. The bot calls it in workers, through a `PictureQueue`. */
export default async function draw({ picture, language }: RenderJob): Promise<Uint8Array> {
  switch (picture.kind) {
    case "board":
      return bitmapPng(drawBoard(picture, language));
    case "crop":
      return bitmapPng(drawCrop(picture));
    case "map":
      return bitmapPng(drawMap(picture, language));
    case "emoji":
      return canvasPng(drawEmoji(picture));
    case "hand":
      return canvasPng(drawHand(picture, language));
    case "deck":
      return canvasPng(drawDeck(picture, language));
    case "chart":
      return canvasPng(drawChart(picture, language));
    case "comparison":
      return bitmapPng(drawComparison(picture, language));
    case "standings":
      return canvasPng(drawStandings(picture, language));
    case "podium":
      return canvasPng(drawPodium(picture, language));
    case "animation":
      return animate(picture, language);
  }
}
