import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { GameMap } from "../../../engine/vocabulary.ts";
import { atLeast, clamp, grown, landOf, middleOf } from "../../../render/geometry.ts";
import type { Point, Rect } from "../../../render/pen.ts";
import { clearOf, MOST_COVERED, openPart, type Placing, type Pose } from "./framing.ts";
import { prefersStillness } from "./motion.ts";

export interface CameraHooks {
  /** Whether a gesture that begins with this event may move the map. */
  readonly mayMove: (event: Event) => boolean;
  /** It has moved, set off, or come to rest. */
  readonly moved: () => void;
  readonly movedByHand: () => void;
  /** What lies over the map. */
  readonly covers: () => Iterable<Element>;
}

const CLOSEST = 1;
const GLIDE = 320;
/** In pixels, how far the land can be moved from any edge, to clear the buttons there. */
const LEEWAY = 64;

/** Pans and pinches an element's view of the map, and brings things into sight. */
export class Camera {
  pose: Pose = { x: 0, y: 0, k: 1 };
  size = { width: 1, height: 1 };
  /** All that can ever be in sight. */
  world: Rect;
  private farthest = 0.1;
  private readonly gestures = zoom<HTMLElement, unknown>();
  private glide = 0;
  private destination: Pose | undefined;
  private held = false;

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
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.pose = transform;
        this.held = Boolean(sourceEvent);
        if (this.held) hooks.movedByHand();
        hooks.moved();
      })
      .on("end", () => {
        this.held = false;
        hooks.moved();
      });
    select(element).call(this.gestures).on("dblclick.zoom", null);
  }

  /** Where it is or will be at rest. Nobody knows while a hand moves it. */
  get rest(): Pose | undefined {
    return this.held ? undefined : (this.destination ?? this.pose);
  }

  get sight(): Rect {
    return this.sightFrom(this.pose);
  }

  sightFrom({ x, y, k }: Pose): Rect {
    return { x: -x / k, y: -y / k, width: this.size.width / k, height: this.size.height / k };
  }

  /** Takes the element's size anew. */
  measure(): void {
    const { width, height } = this.element.getBoundingClientRect();
    const land = landOf(this.map, 50);
    this.size = { width: Math.max(1, width), height: Math.max(1, height) };
    const fits = Math.min((width - LEEWAY) / land.width, (height * (1 - MOST_COVERED)) / land.height);
    this.farthest = clamp(fits, 0.02, CLOSEST / 2);
    const whole = atLeast(grown(land, LEEWAY / this.farthest), width / this.farthest, land.height);
    this.world = {
      ...whole,
      height: Math.max(whole.height + (height * MOST_COVERED) / this.farthest, height / this.farthest),
    };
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

  toScreen({ x, y }: Point): Point {
    const { left, top } = this.element.getBoundingClientRect();
    const pose = this.rest ?? this.pose;
    return { x: left + pose.x + x * pose.k, y: top + pose.y + y * pose.k };
  }

  /** The pose that a placing gives, with these spots of the map clear of all that lies over it. */
  poseFor(place: Placing, spots: readonly Rect[] = []): Pose {
    const { left, top } = this.element.getBoundingClientRect();
    const covers = Array.from(this.hooks.covers(), (cover) => {
      const { x, y, width, height } = cover.getBoundingClientRect();
      return { x: x - left, y: y - top, width, height };
    });
    return clearOf(covers, spots, openPart({ x: 0, y: 0, ...this.size }, covers), place);
  }

  /** Keeps a point of the map where it is on the screen, or else the middle of what is in sight. */
  zoomBy(factor: number, about?: Point): void {
    const { x, y, k } = this.rest ?? this.pose;
    const by = clamp(k * factor, this.farthest, CLOSEST) / k;
    const zoomed: Placing = (area) => {
      const fixed = about ? { x: x + about.x * k, y: y + about.y * k } : middleOf(area);
      return { x: fixed.x - (fixed.x - x) * by, y: fixed.y - (fixed.y - y) * by, k: k * by };
    };
    this.hooks.movedByHand();
    this.moveTo(this.poseFor(zoomed), true);
  }

  halt(): void {
    cancelAnimationFrame(this.glide);
    this.destination = undefined;
    this.element.removeAttribute("data-gliding");
  }

  moveTo(wanted: Pose, glides: boolean): void {
    const { world, size, pose: from, rest } = this;
    const k = Math.max(wanted.k, this.farthest);
    const x = clamp(wanted.x, size.width - (world.x + world.width) * k, -world.x * k);
    const y = clamp(wanted.y, size.height - (world.y + world.height) * k, -world.y * k);
    if (glides && rest?.k === k && Math.hypot(x - rest.x, y - rest.y) <= 1) return;
    this.halt();
    const show = (left: number): void => {
      const mix = (a: number, b: number): number => b + (a - b) * left;
      const transform = zoomIdentity.translate(mix(from.x, x), mix(from.y, y)).scale(mix(from.k, k));
      this.gestures.transform(select(this.element), transform);
    };
    if (!glides || prefersStillness()) return show(0);

    const began = performance.now();
    const step = (): void => {
      const share = Math.min(1, (performance.now() - began) / GLIDE);
      if (share === 1) this.halt();
      else this.glide = requestAnimationFrame(step);
      show((1 - share) ** 3);
    };
    this.destination = { x, y, k };
    this.element.setAttribute("data-gliding", "");
    this.glide = requestAnimationFrame(step);
  }
}
