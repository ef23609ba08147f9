import { CROP_DENSITY, layOutCrop } from "../crop-layout.ts";
import { ORIGIN } from "../geometry.ts";
import { labelPieces, nameWidths } from "../labels.ts";
import type { CropPicture } from "../picture.ts";
import { piecesIn } from "../pieces.ts";
import { layTerrain } from "./backdrop.ts";
import { type Bitmap, scratchBitmap } from "./bitmap.ts";
import { withKnownMap } from "./maps.ts";
import { ruler } from "./sheet.ts";
import { stampAll } from "./stamps.ts";

/** The band around what changed, in CSS pixels. */
const HALO = 3.4;

export function drawCrop(picture: CropPicture): Bitmap {
  const { marks } = picture;
  const view = withKnownMap(picture.view);
  const { window, zoom, width, height, labels, coordinateSize } = layOutCrop(
    { ...picture, view },
    nameWidths(ruler, view.map),
  );
  const scale = zoom * CROP_DENSITY;
  const bitmap = scratchBitmap(Math.round(width * CROP_DENSITY), Math.round(height * CROP_DENSITY));
  layTerrain(bitmap, { map: view.map, window, scale, coordinateSize });
  const pieces = piecesIn(view, marks, window, { halo: Math.round(HALO / zoom), coordinateSize });
  stampAll(bitmap, pieces, scale, { x: -window.x * scale, y: -window.y * scale });
  stampAll(bitmap, labelPieces(view, labels, zoom), CROP_DENSITY, ORIGIN);
  return bitmap;
}
