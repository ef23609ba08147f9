import type { Point } from "../../../render/pen.ts";

/** Clockwise from the top left. */
export type Corners = readonly [Point, Point, Point, Point];

/** A picture as a canvas holds it: four bytes a pixel, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Where a point of the unit square is seen in a photograph that shows the square's corners at these. */
export function perspectiveOf([a, b, c, d]: Corners): (u: number, v: number) => Point {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / determinant;
  const h = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / determinant;
  const across = { x: b.x * (1 + g) - a.x, y: b.y * (1 + g) - a.y };
  const down = { x: d.x * (1 + h) - a.x, y: d.y * (1 + h) - a.y };
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return { x: (across.x * u + down.x * v + a.x) / depth, y: (across.y * u + down.y * v + a.y) / depth };
  };
}

/** Whether they go round clockwise without a dent, as a board's do. */
export function isConvex(corners: Corners): boolean {
  return corners.every((a, n) => {
    const [b = a, c = a] = [corners[(n + 1) % 4], corners[(n + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0;
  });
}

/** Fills `flat` with the part of a photograph within the corners, as if it were seen from straight above. */
export function straighten(photo: Pixels, corners: Corners, flat: Pixels): void {
  const seenAt = perspectiveOf(corners);
  const [from, to] = [new Uint32Array(photo.data.buffer), new Uint32Array(flat.data.buffer)];
  for (let row = 0; row < flat.height; row++) {
    for (let column = 0; column < flat.width; column++) {
      const { x, y } = seenAt((column + 0.5) / flat.width, (row + 0.5) / flat.height);
      to[row * flat.width + column] = from[Math.floor(y) * photo.width + Math.floor(x)] ?? 0;
    }
  }
}
