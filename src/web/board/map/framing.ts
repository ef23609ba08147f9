// Where to put the map so that what matters is in sight, and clear of whatever lies over it. All in CSS pixels.
import { maxBy } from "../../../engine/lists.ts";
import { clamp, middleOf, overlap } from "../../../render/geometry.ts";
import type { Point, Rect } from "../../../render/pen.ts";

/** A point of the map at (x, y) shows at (x * k + this.x, y * k + this.y). */
export interface Pose extends Point {
  readonly k: number;
}

/** Proposes a pose for an area of the screen. */
export type Placing = (area: Rect) => Pose;

/** The share of the height that the sheet may hide before the map stops making way. */
export const MOST_COVERED = 0.6;

/** Puts a box of the map in the middle, as large as fits between two zooms. */
export function centred(box: Rect, least: number, most: number): Placing {
  return (area) => {
    const k = clamp(Math.min(area.width / box.width, area.height / box.height), least, most);
    const [from, to] = [middleOf(box), middleOf(area)];
    return { x: to.x - from.x * k, y: to.y - from.y * k, k };
  };
}

/** Moves as little as it takes for a box to be in sight, at no less than the zoom `least` if it fits. */
export function revealed(box: Rect, least: number, { x, y, k }: Pose): Placing {
  return (area) => {
    if (box.width * k > area.width + 1 || box.height * k > area.height + 1) return centred(box, 0, k)(area);
    if (k < least * 0.9) return centred(box, k, least)(area);
    return {
      x: clamp(x, area.x - box.x * k, area.x + area.width - (box.x + box.width) * k),
      y: clamp(y, area.y - box.y * k, area.y + area.height - (box.y + box.height) * k),
      k,
    };
  };
}

/** The screen without the covers that reach across it, such as the sheet. */
export function openPart(screen: Rect, covers: readonly Rect[]): Rect {
  const bars = covers.filter((cover) => cover.width > screen.width * 0.8 && overlap(cover, screen) > 0);
  const open = bars.reduce((area, bar) => maxBy(beside(area, bar), ({ height }) => height) ?? area, screen);
  return { ...open, height: Math.max(open.height, screen.height * (1 - MOST_COVERED)) };
}

/** The closest pose that leaves no spot of the map under a cover. It gives up room only to covers that are in the way. */
export function clearOf(covers: readonly Rect[], spots: readonly Rect[], area: Rect, place: Placing): Pose {
  const pose = place(area);
  const { x, y, k } = pose;
  const shown = spots.map((it) => ({ x: x + it.x * k, y: y + it.y * k, width: it.width * k, height: it.height * k }));
  const cover = covers.find((it) => overlap(it, area) > 0 && shown.some((spot) => overlap(it, spot) > 0));
  if (!cover) return pose;
  const others = covers.filter((it) => it !== cover);
  const roomy = beside(area, cover).filter(({ width, height }) => width * height > (area.width * area.height) / 2);
  const poses = roomy.map((part) => clearOf(others, spots, part, place));
  return maxBy(poses, (it) => it.k * 1e6 - Math.hypot(it.x - x, it.y - y)) ?? pose;
}

/** The parts of an area above, below, left and right of a cover. */
function beside(area: Rect, cover: Rect): Rect[] {
  const [right, bottom] = [cover.x + cover.width, cover.y + cover.height];
  return [
    { ...area, height: cover.y - area.y },
    { ...area, y: bottom, height: area.y + area.height - bottom },
    { ...area, width: cover.x - area.x },
    { ...area, x: right, width: area.x + area.width - right },
  ].filter(({ width, height }) => width > area.width / 4 && height > 0);
}
