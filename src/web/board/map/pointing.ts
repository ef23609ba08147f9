import { boardOf } from "../../../engine/board.ts";
import { maxBy, range } from "../../../engine/lists.ts";
import type { GameMap, Hex } from "../../../engine/vocabulary.ts";
import { beginDrag, dragTo, type Trail } from "../../../planning/drafts/drags.ts";
import { centreOf, HEX_WIDTH, RADIUS } from "../../../render/geometry.ts";
import { between, type Point } from "../../../render/pen.ts";
import type { DoubleTaps } from "../state/double-taps.ts";
import type { Store } from "../state/store.ts";
import type { Camera } from "./camera.ts";

/** How far, in pixels, a finger may slip in a tap. */
const SLIP = 9;
/** A drag enters a hex only this near its centre, so that cutting a corner lays nothing. */
const CORE = HEX_WIDTH * 0.43;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function hexNear(map: GameMap, point: Point, within = RADIUS): Hex | undefined {
  const nearest = maxBy(boardOf(map).cells, (cell) => -distance(centreOf(cell), point));
  return nearest && distance(centreOf(nearest), point) <= within ? nearest.hex : undefined;
}

interface Target {
  readonly camera: Camera;
  readonly hexAt: (point: Point) => Hex | undefined;
}

interface Press {
  readonly id: number;
  readonly start: Point;
  /** In map units. */
  last: Point;
  moved: boolean;
  trail: Trail | undefined;
}

/** Turns a finger or a mouse on the map into taps, and into drags that lay track. */
export class Pointing {
  private press: Press | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly target: Target,
    private readonly store: Store,
    private readonly doubleTaps: DoubleTaps,
  ) {
    element.addEventListener("pointerdown", (event) => this.down(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    // Left alone, a quick drag counts as a fling, and the browser spends the next tap on stopping it.
    element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
    // A mouse may be let go outside the map.
    addEventListener("pointerup", (event) => this.up(event));
    element.addEventListener("pointercancel", () => {
      this.press = undefined;
    });
  }

  get isPressed(): boolean {
    return this.press !== undefined;
  }

  /** While this holds, the map must stay still. */
  get laysTrack(): boolean {
    return this.press?.trail !== undefined;
  }

  private down(event: PointerEvent): void {
    // A second finger makes it a pinch.
    this.press = undefined;
    if (!event.isPrimary || event.button !== 0) return;
    const start = { x: event.clientX, y: event.clientY };
    const last = this.target.camera.toMap(start);
    const { view, draft } = this.store;
    const hex = this.target.hexAt(last);
    const trail = hex && view.value ? beginDrag(view.value, draft.value, hex) : undefined;
    this.press = { id: event.pointerId, start, last, moved: false, trail };
    if (!trail) return;
    this.target.camera.halt();
    this.element.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { press, store } = this;
    if (press?.id !== event.pointerId) return;
    const point = { x: event.clientX, y: event.clientY };
    const began = !press.moved && distance(point, press.start) > SLIP;
    press.moved ||= began;
    const view = store.view.value;
    if (!press.trail || !press.moved || !view) return;

    // A quick finger skips hexes between two events, so the line between them is walked.
    const here = this.target.camera.toMap(point);
    const samples = Math.ceil(distance(press.last, here) / (RADIUS / 4));
    let { trail } = press;
    for (const n of range(samples)) {
      const hex = hexNear(store.map, between(press.last, here, (n + 1) / samples), CORE);
      if (hex) trail = dragTo(view, trail, hex);
    }
    if (began || trail !== press.trail) store.choose(trail.at(-1)?.draft ?? null);
    Object.assign(press, { trail, last: here });
  }

  private up(event: PointerEvent): void {
    const { press, store } = this;
    if (press?.id !== event.pointerId) return;
    this.press = undefined;
    if (press.moved || this.doubleTaps.isEcho(press.start, event.timeStamp)) return;
    const hex = this.target.hexAt(press.last);
    if (hex) store.tap(hex);
    else if (store.view.value) store.choose(null);
  }
}
