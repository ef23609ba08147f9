import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { GameMap } from "../../../engine/vocabulary.ts";
import { atLeast, clamp, landOf, middleOf } from "../../../render/geometry.ts";
import type { Point, Rect } from "../../../render/pen.ts";
import { prefersStillness } from "./platform.ts";

/** A point of the map at (x, y) shows at (x * k + this.x, y * k + this.y). */
export interface Pose extends Point {
  readonly k: number;
}

export interface CameraHooks {
  /** Whether a gesture that begins with this event may move the map. */
  readonly mayMove: (event: Event) => boolean;
  readonly moved: () => void;
  readonly settled: () => void;
  /** How many pixels at the bottom are hidden behind the sheet. */
  readonly covered: () => number;
}

const CLOSEST = 1;
const GLIDE = 320;
/** The share of the height that the sheet may hide. */
const MOST_COVERED = 0.45;

/** Pans and pinches an element's view of the map, and brings things into sight. */
export class Camera {
  pose: Pose = { x: 0, y: 0, k: 1 };
  size = { width: 1, height: 1 };
  /** All that can ever be in sight. */
  world: Rect;
  private farthest = 0.1;
  private readonly gestures = zoom<HTMLElement, unknown>();
  private glide = 0;
  private gliding = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly map: GameMap,
    private readonly hooks: CameraHooks,
  ) {
    this.world = landOf(map, 0);
    this.gestures
      .filter((event: MouseEvent) => !event.button && hooks.mayMove(event))
      .touchable(true)
      .on("start", ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => sourceEvent && this.halt())
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.pose = transform;
        hooks.moved();
      })
      .on("end", () => !this.gliding && hooks.settled());
    select(element).call(this.gestures).on("dblclick.zoom", null);
  }

  get sight(): Rect {
    const { x, y, k } = this.pose;
    return { x: -x / k, y: -y / k, width: this.size.width / k, height: this.size.height / k };
  }

  /** Takes the element's size anew. */
  measure(): void {
    const { width, height } = this.element.getBoundingClientRect();
    const land = landOf(this.map, 50);
    this.size = { width: Math.max(1, width), height: Math.max(1, height) };
    this.farthest = clamp(Math.min(width / land.width, height / land.height), 0.03, CLOSEST / 2);
    const whole = atLeast(landOf(this.map, 200), width / this.farthest, height / this.farthest);
    this.world = { ...whole, height: whole.height + (height * MOST_COVERED) / this.farthest };
    const { x, y } = this.world;
    this.gestures
      .scaleExtent([this.farthest, CLOSEST])
      .extent([
        [0, 0],
        [width, height],
      ])
      .translateExtent([
        [x, y],
        [x + this.world.width, y + this.world.height],
      ]);
  }

  toMap({ x, y }: Point): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: (x - left - this.pose.x) / this.pose.k, y: (y - top - this.pose.y) / this.pose.k };
  }

  /** Puts a box in the middle, as large as fits between two zooms. */
  centre(box: Rect, least: number, most: number, glides = true): void {
    const { width, height } = this.clearSize();
    const k = Math.max(this.farthest, clamp(Math.min(width / box.width, height / box.height), least, most));
    const middle = middleOf(box);
    this.moveTo({ x: width / 2 - middle.x * k, y: height / 2 - middle.y * k, k }, glides);
  }

  /** Moves as little as it takes for a box to be in sight, at no less than the zoom `least` if it fits. */
  reveal(box: Rect, least: number, glides: boolean): void {
    const { width, height } = this.clearSize();
    const { x, y, k } = this.pose;
    if (box.width * k > width || box.height * k > height) return this.centre(box, 0, k, glides);
    if (k < least * 0.9) return this.centre(box, k, least, glides);
    const to = {
      x: clamp(x, -box.x * k, width - (box.x + box.width) * k),
      y: clamp(y, -box.y * k, height - (box.y + box.height) * k),
      k,
    };
    if (Math.hypot(to.x - x, to.y - y) > 1) this.moveTo(to, glides);
  }

  get seesAll(): boolean {
    return this.pose.k < this.farthest * 1.05;
  }

  zoomBy(factor: number): void {
    const { width, height } = this.clearSize();
    const { x, y, k } = this.pose;
    const by = clamp(k * factor, this.farthest, CLOSEST) / k;
    this.moveTo({ x: width / 2 - (width / 2 - x) * by, y: height / 2 - (height / 2 - y) * by, k: k * by }, true);
  }

  halt(): void {
    cancelAnimationFrame(this.glide);
    this.gliding = false;
    this.element.removeAttribute("data-gliding");
  }

  private clearSize(): { width: number; height: number } {
    const { width, height } = this.size;
    return { width, height: height - Math.min(this.hooks.covered(), height * 0.6) };
  }

  private moveTo(wanted: Pose, glides: boolean): void {
    this.halt();
    const { world, size, pose: from } = this;
    const { k } = wanted;
    const x = clamp(wanted.x, size.width - (world.x + world.width) * k, -world.x * k);
    const y = clamp(wanted.y, size.height - (world.y + world.height) * k, -world.y * k);
    const show = (share: number): void => {
      const mix = (a: number, b: number): number => a + (b - a) * share;
      const transform = zoomIdentity.translate(mix(from.x, x), mix(from.y, y)).scale(mix(from.k, k));
      this.gestures.transform(select(this.element), transform);
    };
    if (!glides || prefersStillness()) return show(1);

    const began = performance.now();
    const step = (): void => {
      const share = Math.min(1, (performance.now() - began) / GLIDE);
      if (share === 1) this.halt();
      else this.glide = requestAnimationFrame(step);
      show(1 - (1 - share) ** 3);
    };
    this.gliding = true;
    this.element.setAttribute("data-gliding", "");
    this.glide = requestAnimationFrame(step);
  }
}
