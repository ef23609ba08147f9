import type { Point } from "../../../render/pen.ts";

const SOON = 400;
const NEAR = 24;

/** Tells the second half of a double tap from a new tap, as it would land on whatever the first one brought up. */
export class DoubleTaps {
  private last: (Point & { readonly time: number }) | undefined;

  isEcho({ x, y }: Point, time: number): boolean {
    const { last } = this;
    if (last && time - last.time < SOON && Math.hypot(x - last.x, y - last.y) < NEAR) return true;
    this.last = { x, y, time };
    return false;
  }
}
