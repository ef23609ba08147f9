import { must, range } from "../../../../engine/lists.ts";
import { clamp } from "../../../../render/geometry.ts";
import { between, type Point } from "../../../../render/pen.ts";
import { CAR_LENGTH } from "../../../../render/trains.ts";
import { TRIP } from "../../state/playback.ts";
import type { Sprite } from "../drawing/jobs.ts";
import type { Workshop } from "../workshop.ts";
import type { Journey } from "./journeys.ts";
import type { Actor } from "./show.ts";

/** Below this zoom a train is drawn larger than life. */
const LIFE_SIZE = 0.21;
/** In map units, the way from one keyframe to the next. */
const STRIDE = 30;

/** A locomotive and its wagons, each a small picture that the browser's compositor moves along the track. */
export async function trainOf({ seat, goods, points }: Journey, workshop: Workshop, zoom: number): Promise<Actor[]> {
  const size = Math.max(1, LIFE_SIZE / zoom);
  const scale = size * zoom * Math.min(2, devicePixelRatio);
  const cars = await workshop.train({ seat, goods, scale });
  const shrink = size / scale;

  const line = lineThrough(points);
  const way = line.length + (cars.length - 1) * CAR_LENGTH * size + 2 * STRIDE;
  const strides = Math.min(80, Math.ceil(way / STRIDE));
  return cars.map((car, n) => {
    const behind = n * CAR_LENGTH * size + STRIDE;
    let heading: number | undefined;
    const keyframes = range(strides + 1).map((stride) => {
      const gone = (way * stride) / strides - behind;
      const at = clamp(gone, 0, line.length);
      const [{ x, y }, back, front] = [line.at(at), line.at(at - STRIDE), line.at(at + STRIDE)];
      heading = nearest(Math.atan2(front.y - back.y, front.x - back.x), heading);
      const upright = Math.cos(heading) < 0 ? -shrink : shrink;
      return {
        transform: `translate(${x}px, ${y}px) rotate(${heading}rad) scale(${shrink}, ${upright})`,
        opacity: clamp(Math.min(gone, line.length - gone) / STRIDE + 1, 0, 1),
      };
    });
    return { element: carOf(car), keyframes, timing: { duration: TRIP, easing: "cubic-bezier(.3, .1, .7, .9)" } };
  });
}

function carOf({ picture, box }: Sprite): HTMLElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    className: "car",
    width: box.width,
    height: box.height,
  });
  Object.assign(canvas.style, { left: `${box.x}px`, top: `${box.y}px`, transformOrigin: `${-box.x}px ${-box.y}px` });
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
  return canvas;
}

function lineThrough(points: readonly Point[]): { length: number; at: (distance: number) => Point } {
  let length = 0;
  const legs = points.slice(1).flatMap((to, n) => {
    const from = must(points[n]);
    const leg = { from, to, start: length, length: Math.hypot(to.x - from.x, to.y - from.y) };
    length += leg.length;
    return leg.length > 0 ? [leg] : [];
  });
  const at = (distance: number): Point => {
    const leg = must(legs.findLast(({ start }) => start <= distance) ?? legs[0]);
    return between(leg.from, leg.to, (distance - leg.start) / leg.length);
  };
  return { length, at };
}

/** The same direction, without a whole turn from the last. */
function nearest(angle: number, last = angle): number {
  return angle + Math.round((last - angle) / (2 * Math.PI)) * 2 * Math.PI;
}
