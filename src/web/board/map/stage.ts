import { signal } from "@preact/signals";
import type { Hex } from "../../../engine/vocabulary.ts";
import { grown, overlap } from "../../../render/geometry.ts";
import type { Point, Rect } from "../../../render/pen.ts";
import type { Camera } from "./camera.ts";
import type { Subject } from "./drawing/jobs.ts";
import type { Square } from "./drawing/squares.ts";
import { Layer } from "./layer.ts";
import { sketchOf } from "./sketch.ts";
import type { Workshop } from "./workshop.ts";

/** In CSS pixels, how far beyond the screen's edge the sharp picture is drawn ahead, and how far it is kept. */
const AHEAD = 100;
const KEPT = 300;
const MOST_PIXELS = 5_000_000;
const BACKDROP_PIXELS = 500_000;
/** A picture that is shown smaller than this share of its size is not added to. */
const SHRUNK = 0.7;
/** How long, in milliseconds, what is out of sight waits after a change, so that the change is shown first. */
const QUIET = 200;
/** The most new squares in a job that nobody waits for, so that a preview never waits long behind one. */
const BATCH = 1;

interface Task {
  readonly layer: Layer;
  readonly squares: readonly Square[];
}

/**
 * Keeps a subject drawn wherever the camera looks. A gesture only moves finished pictures: a sharp one of what is in
 * sight, over a coarse one of the whole world. When the zoom has changed, a new sharp one takes the old one's place.
 */
export class Stage {
  /** Whether there is a picture yet. */
  readonly ready = signal(false);
  readonly fault = signal<unknown>(undefined);
  private subject: Subject | undefined;
  private sharp: Layer | undefined;
  private coming: Layer | undefined;
  private backdrop: Layer | undefined;
  private working = false;
  private quiet: number | undefined;
  /** Only a canvas that is drawn on hears that the browser has lost its pictures. */
  private readonly canary = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  private readonly listening = new AbortController();

  /** Inside `plane`, which is moved and scaled, a pixel is a map unit. */
  constructor(
    private readonly plane: HTMLElement,
    private readonly camera: Camera,
    private readonly workshop: Workshop,
  ) {
    // While an element counts as animated, Chromium moves it without sorting the whole page into layers again.
    plane.animate({ transform: ["none", "none"] }, { duration: 1, composite: "add" }).pause();
    // A phone may drop the pictures of a page in the background, and does not always say so.
    const options = { signal: this.listening.signal, capture: true };
    document.addEventListener("visibilitychange", () => !document.hidden && this.drawAnew(), options);
    this.canary.getContext("2d")?.fillRect(0, 0, 1, 1);
    this.canary.addEventListener("contextrestored", () => this.drawAnew(), options);
  }

  show(subject: Subject): void {
    this.subject = subject;
    this.plane.setAttribute("aria-busy", "true");
    clearTimeout(this.quiet);
    this.quiet = window.setTimeout(() => {
      this.quiet = undefined;
      this.work();
    }, QUIET);
    this.work();
  }

  /** Call it whenever the camera has moved or come to rest. */
  follow(): void {
    const { x, y, k } = this.camera.pose;
    // Between whole pixels the picture would blur.
    const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
    this.plane.style.transform = `translate(${snap(x)}px, ${snap(y)}px) scale(${k})`;
    this.work();
  }

  /** The city whose name plate is at a point of the map. */
  plateAt(point: Point): Hex | undefined {
    return this.sharp?.plates.find(({ box }) => overlap(box, { ...point, width: 1, height: 1 }) > 0)?.city;
  }

  dispose(): void {
    this.subject = undefined;
    this.listening.abort();
  }

  private drawAnew(): void {
    const { sharp, backdrop, coming } = this;
    this.workshop.startAfresh();
    for (const layer of [sharp, backdrop, coming]) layer?.forget();
    this.work();
  }

  /** The worker has one job at a time, so the next is always the one that matters most by then. */
  private work(): void {
    const { subject, sharp, backdrop, camera } = this;
    // A browser without a GPU would paint the backdrop in every frame, even where nothing of it shows.
    const isCovered = sharp?.missing(camera.sight).length === 0;
    if (backdrop) backdrop.element.style.visibility = isCovered ? "hidden" : "";
    if (this.working || !subject) return;
    const task =
      this.sketching(subject) ?? this.changesInSight(subject) ?? this.sharpening(subject) ?? this.outOfSight(subject);
    if (!task) return;
    this.working = true;
    task.layer.draw(task.squares, subject).then(
      () => {
        this.working = false;
        return this.work();
      },
      (error: unknown) => (this.fault.value = error),
    );
  }

  /** The sketch stands in for the sharp picture, until that is whole. */
  private sketching({ position }: Subject): Task | undefined {
    if (this.sharp) {
      this.ready.value = true;
      return undefined;
    }
    const { level, squares } = sketchOf(position.map);
    this.sharp = new Layer(this.workshop, level);
    this.plane.prepend(this.sharp.element);
    return { layer: this.sharp, squares };
  }

  private changesInSight(subject: Subject): Task | undefined {
    const { sharp, camera } = this;
    if (!sharp) return undefined;
    const stale = taskOf(sharp, sharp.stale(camera.sight, subject));
    if (stale) return stale;
    if (this.plane.hasAttribute("aria-busy")) this.plane.removeAttribute("aria-busy");
    const isNear = camera.pose.k > (sharp.level.zoom ?? 0) * SHRUNK;
    return isNear ? taskOf(sharp, sharp.missing(camera.sight).slice(0, BATCH * 2)) : undefined;
  }

  /** Draws the place that the camera will rest at, unseen, and shows it once it is whole. */
  private sharpening(subject: Subject): Task | undefined {
    const { camera, sharp } = this;
    const { rest } = camera;
    if (!rest) return undefined;
    const sight = camera.sightFrom(rest);
    const scale = Math.min(rest.k * Math.min(2, devicePixelRatio), scaleFor(sight, MOST_PIXELS));
    const suits = (layer?: Layer): boolean => layer?.level.zoom === rest.k && layer.level.scale === scale;
    if (!suits(this.coming)) {
      this.coming?.trim();
      this.coming = suits(sharp) ? undefined : new Layer(this.workshop, { scale, zoom: rest.k });
    }
    const { coming } = this;
    if (!coming) return undefined;
    const missing = coming.missing(sight).slice(0, BATCH * 2);
    const task = taskOf(coming, missing) ?? taskOf(coming, coming.stale(sight, subject));
    if (task || camera.pose.k !== rest.k) return task;

    sharp?.element.replaceWith(coming.element);
    sharp?.trim();
    [this.sharp, this.coming] = [coming, undefined];
    this.plane.removeAttribute("aria-busy");
    return undefined;
  }

  private outOfSight(subject: Subject): Task | undefined {
    const { sharp, camera } = this;
    if (!sharp) return undefined;
    const { sight, pose, world } = camera;
    const scale = scaleFor(world, BACKDROP_PIXELS);
    if (this.backdrop?.level.scale !== scale) {
      this.backdrop?.trim();
      this.backdrop?.element.remove();
      this.backdrop = new Layer(this.workshop, { scale, zoom: null });
      this.plane.prepend(this.backdrop.element);
    }
    const { backdrop } = this;
    if (this.quiet !== undefined) return undefined;
    const ahead = grown(sight, AHEAD / pose.k);
    const isSharp = pose.k === sharp.level.zoom;
    if (camera.rest === pose) sharp.trim(grown(sight, KEPT / pose.k));
    return (
      taskOf(backdrop, backdrop.missing(world).slice(0, 1)) ??
      taskOf(sharp, sharp.stale(world, subject).slice(0, BATCH * 4)) ??
      taskOf(sharp, isSharp ? sharp.missing(ahead).slice(0, BATCH) : []) ??
      taskOf(backdrop, backdrop.stale(world, subject).slice(0, BATCH))
    );
  }
}

function taskOf(layer: Layer, squares: readonly Square[]): Task | undefined {
  return squares.length > 0 ? { layer, squares } : undefined;
}

function scaleFor({ width, height }: Rect, pixels: number): number {
  return Math.sqrt(pixels / (width * height));
}
