import { CROP_DENSITY, layOutCrop } from "../crop-layout.ts";
import { centreOf, ORIGIN, touches } from "../geometry.ts";
import { drawLabels, nameWidths } from "../labels.ts";
import { laidTiles, plannedTiles } from "../marks.ts";
import { drawAt, through } from "../pen.ts";
import type { CropPicture } from "../picture.ts";
import { drawPieces } from "../pieces.ts";
import { drawCoordinate } from "../terrain.ts";
import { layTerrain } from "./backdrop.ts";
import { type Bitmap, newBitmap, overlay } from "./bitmap.ts";
import { newEasel, newSheet } from "./sheet.ts";

/** The band around what changed, in CSS pixels. */
const HALO = 2.6;

const easels = { wide: newEasel(), tall: newEasel() };
const ruler = newSheet(1, 1).pen;

export function drawCrop(picture: CropPicture): Bitmap {
  const { view, marks, shape = "wide" } = picture;
  const { window, zoom, width, height, labels, coordinateSize } = layOutCrop(picture, nameWidths(ruler, view.map));
  const scale = zoom * CROP_DENSITY;
  const { canvas, pen } = easels[shape](width * CROP_DENSITY, height * CROP_DENSITY);
  through(pen, window, scale, () => {
    drawPieces(pen, view, marks, window, HALO / zoom);
    if (coordinateSize === 0) return;
    for (const hex of coveredHexes(picture)) {
      if (touches(window, centreOf(hex))) drawCoordinate(pen, hex, coordinateSize, true);
    }
  });
  drawAt(pen, ORIGIN, CROP_DENSITY, () => drawLabels(pen, view, labels, zoom));

  const bitmap = newBitmap(canvas.width, canvas.height);
  layTerrain(bitmap, { map: view.map, window, scale, coordinateSize });
  overlay(bitmap, canvas);
  return bitmap;
}

/** The hexes whose coordinates lie under track or a mark. */
function coveredHexes({ view, marks }: CropPicture): string[] {
  const hexes = [...laidTiles(view), ...plannedTiles(marks)].map(({ hex }) => hex).concat(marks.changed ?? []);
  return [...new Set(hexes)].filter((hex) => !Object.hasOwn(view.map.cities, hex));
}
