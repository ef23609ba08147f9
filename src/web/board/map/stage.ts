import { must } from "../../../engine/lists.ts";
import type { GameMap } from "../../../engine/vocabulary.ts";
import { grown, overlap } from "../../../render/geometry.ts";
import type { Rect } from "../../../render/pen.ts";
import { piecesIn } from "../../../render/pieces.ts";
import { COORDINATE_SIZE } from "../../../render/terrain.ts";
import type { Scene } from "../state/scene.ts";
import type { Camera } from "./camera.ts";
import { Layer } from "./layer.ts";
import { type Lettering, piecesOf } from "./pieces.ts";

/** In CSS pixels, how far beyond the screen's edge the sharp picture reaches. */
const MARGIN = 120;
const REST = 120;
const MOST_PIXELS = 5_000_000;
const BACKDROP_PIXELS = 500_000;
/** Below this zoom the coordinates would only be specks. */
const COORDINATES_FROM = 0.2;

/**
 * Keeps the map drawn. A gesture only moves finished pictures: a sharp one of what was in sight, over a coarse one of
 * the whole world. The sharp one is drawn again when the map comes to rest.
 */
export class Stage {
  private readonly sharp: Layer;
  private readonly backdrop: Layer;
  private readonly ruler = must(document.createElement("canvas").getContext("2d"));
  private backdropWorld: Rect | undefined;
  private zoom = 0;
  private resting: number | undefined;
  private shown: { scene: Scene; price: Lettering["price"] } | undefined;
  private backdropLook: string | undefined;

  constructor(
    private readonly plane: HTMLElement,
    map: GameMap,
    private readonly camera: Camera,
  ) {
    this.sharp = new Layer(map);
    this.backdrop = new Layer(map);
    plane.prepend(this.backdrop.element, this.sharp.element);
    // While an element counts as animated, Chromium moves it without sorting the whole page into layers again.
    plane.animate({ transform: ["none", "none"] }, { duration: 1, composite: "add" }).pause();
  }

  show(scene: Scene, price: Lettering["price"]): void {
    this.shown = { scene, price };
    if (this.zoom === 0) this.sharpen();
    else this.paint();
  }

  follow(): void {
    clearTimeout(this.resting);
    const { x, y, k } = this.camera.pose;
    this.plane.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    if (this.zoom > 0 && !this.isCovered()) this.fillBackdrop();
  }

  /** Waits a moment, as one swipe is often followed by another. */
  settle(): void {
    clearTimeout(this.resting);
    if (this.zoom > 0) this.resting = window.setTimeout(() => this.sharpen(), REST);
  }

  private sharpen(): void {
    const { pose, sight } = this.camera;
    if (pose.k === this.zoom && this.isCovered()) return;
    // The first picture is the one that a person waits for, so it has no margin.
    const window = grown(sight, this.zoom > 0 ? MARGIN / pose.k : 0);
    const scale = Math.min(pose.k * Math.min(2, devicePixelRatio), scaleFor(window, MOST_PIXELS));
    this.zoom = pose.k;
    this.sharp.frame(window, scale, pose.k < COORDINATES_FROM ? 0 : COORDINATE_SIZE);
    this.paint();
  }

  fillBackdrop(): void {
    const { world } = this.camera;
    const position = this.shown?.scene.position;
    // It is only glimpsed, so it leaves out the marks and need not follow every small change.
    const look = `${position?.links.length} ${position?.factories.length}`;
    if (!position || (this.backdropWorld === world && this.backdropLook === look)) return;
    if (this.backdropWorld !== world) this.backdrop.frame(world, scaleFor(world, BACKDROP_PIXELS), 0);
    this.backdropWorld = world;
    this.backdropLook = look;
    this.backdrop.paint(piecesIn(position, {}, world));
  }

  private isCovered(): boolean {
    const { sight } = this.camera;
    return overlap(sight, this.sharp.window) > sight.width * sight.height * 0.9999;
  }

  private paint(): void {
    const { shown, ruler, zoom } = this;
    if (shown && zoom > 0) this.sharp.paint(piecesOf(shown.scene, { zoom, price: shown.price, ruler }));
  }
}

function scaleFor({ width, height }: Rect, pixels: number): number {
  return Math.sqrt(pixels / (width * height));
}
