// Chooses what a crop shows, and where its labels go.
import { must } from "../engine/lists.ts";
import type { Hex } from "../engine/vocabulary.ts";
import type { Scene } from "./clutter.ts";
import { centreOf, clamp, evenScale, type Framing, HEX_WIDTH, landOf, middleOf, rectAround } from "./geometry.ts";
import { LABEL, type Label, layOutLabels, type Measure } from "./label-layout.ts";
import type { Point, Rect } from "./pen.ts";

/** A crop's width on a phone, in CSS pixels. */
export const CROP_WIDTH = 328;
/** Pixels to each CSS pixel. It makes the width a multiple of six, so that both shapes are exact. */
export const CROP_DENSITY = 2.25;
const ASPECT = { wide: 2, tall: 3 / 2 } as const;

// There are few zooms, so that the terrain at each can be kept.
const zoomFor = (hexesAcross: number): number =>
  evenScale((CROP_WIDTH * CROP_DENSITY) / (hexesAcross * HEX_WIDTH)) / CROP_DENSITY;
const ZOOMS = [6.4, 8, 10, 12.6, 16].map(zoomFor);
/** The closest that an overview comes. */
const OVERVIEW_ZOOM = 3;
const LEGIBLE_COORDINATES = zoomFor(8);
const MARGIN = 14;
const COAST = 70;

export interface Crop extends Scene {
  readonly focus: readonly Hex[];
  readonly shape?: keyof typeof ASPECT;
  readonly overview?: boolean;
}

export interface CropLayout extends Framing {
  /** In CSS pixels, as the labels are. */
  readonly width: number;
  readonly height: number;
  readonly labels: readonly Label[];
  /** In map units; 0 where the hexes are too small to carry coordinates. */
  readonly coordinateSize: number;
}

export function layOutCrop(crop: Crop, measure: Measure): CropLayout {
  const height = CROP_WIDTH / ASPECT[crop.shape ?? "wide"];
  const framing = frame(crop, height);
  const coordinateSize = framing.zoom >= LEGIBLE_COORDINATES ? LABEL.size / framing.zoom : 0;
  return { ...framing, width: CROP_WIDTH, height, labels: layOutLabels(crop, framing, measure), coordinateSize };
}

function frame({ view, focus, named, overview }: Crop, height: number): Framing {
  const land = landOf(view.map, COAST);
  const wanted = (focus.length > 0 ? focus : named).map(centreOf);
  if (wanted.length === 0) {
    return centredOn(middleOf(land), Math.min(must(ZOOMS[0]), CROP_WIDTH / land.width, height / land.height), height);
  }
  const fits = (centres: readonly Point[], zoom: number): boolean => {
    const box = rectAround(centres, MARGIN);
    return box.width * zoom <= CROP_WIDTH && box.height * zoom <= height;
  };
  const zoom = ZOOMS.slice(overview ? OVERVIEW_ZOOM : 0).find((it) => fits(wanted, it)) ?? must(ZOOMS.at(-1));
  // Room to spare goes to the named cities.
  const kept: Point[] = [];
  for (const centre of [...wanted, ...named.map(centreOf)]) if (fits([...kept, centre], zoom)) kept.push(centre);
  const { x, y } = middleOf(rectAround(kept, 0));
  const slack = { x: Math.max(0, land.width - CROP_WIDTH / zoom) / 2, y: Math.max(0, land.height - height / zoom) / 2 };
  const middle = middleOf(land);
  const inland = {
    x: clamp(x, middle.x - slack.x, middle.x + slack.x),
    y: clamp(y, middle.y - slack.y, middle.y + slack.y),
  };
  return centredOn(inland, zoom, height);
}

/** The window's corner falls on a whole pixel, so that kept terrain lines up with it. */
function centredOn({ x, y }: Point, zoom: number, height: number): Framing {
  const scale = zoom * CROP_DENSITY;
  const snapped = (value: number): number => Math.round(value * scale) / scale;
  const size = { width: CROP_WIDTH / zoom, height: height / zoom };
  const window: Rect = { x: snapped(x - size.width / 2), y: snapped(y - size.height / 2), ...size };
  return { window, zoom };
}
