import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { companyOf } from "../../../engine/game.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { centreOf, landOf, rectAround } from "../../../render/geometry.ts";
import type { DoubleTaps } from "../state/double-taps.ts";
import { type Scene, sceneOf } from "../state/scene.ts";
import type { Store } from "../state/store.ts";
import { Camera } from "./camera.ts";
import type { Lettering } from "./pieces.ts";
import { Pointing } from "./pointing.ts";
import { Stage } from "./stage.ts";

/** A zoom at which a hex is about as wide as a fingertip, and the closest that the map goes by itself. */
const TOUCHABLE = 0.22;
const ROOMY = 0.3;
const IDLE = 600;

export interface Fittings {
  readonly element: HTMLElement;
  /** The element that is moved and scaled, inside which a pixel is a map unit. */
  readonly plane: HTMLElement;
  readonly covered: () => number;
  readonly price: Lettering["price"];
  readonly doubleTaps: DoubleTaps;
}

/** The live map: it draws the store's scene, follows the action, and reports what is touched. */
export class Surface {
  readonly camera: Camera;
  readonly scene: ReadonlySignal<Scene>;
  private readonly cleanUps: (() => void)[];

  constructor(
    private readonly store: Store,
    { element, plane, covered, price, doubleTaps }: Fittings,
  ) {
    const pointing = new Pointing(element, () => this.camera, store, doubleTaps);
    this.camera = new Camera(element, store.map, {
      mayMove: () => !pointing.laysTrack,
      moved: () => stage.follow(),
      settled: () => stage.settle(),
      covered,
    });
    const stage = new Stage(plane, store.map, this.camera);
    this.scene = computed(() => sceneOf(store));

    this.camera.measure();
    this.goHome(false);
    this.reveal(this.scene.value.focus, 0, false);
    stage.show(this.scene.value, price);
    const idle = setTimeout(() => stage.fillBackdrop(), IDLE);

    let frame = 0;
    let wasPlaying = false;
    const stopDrawing = effect(() => {
      const scene = this.scene.value;
      const playing = store.playback.playing.value;
      const returns = wasPlaying && store.playback.at.value === null && !store.draft.value;
      wasPlaying = playing;
      cancelAnimationFrame(frame);
      // By the next frame the sheet has its new height, which decides what is in sight.
      frame = requestAnimationFrame(() => {
        stage.show(scene, price);
        if (pointing.isPressed) return;

        if (returns && store.mayAct.value) this.goHome(true);
        else this.reveal(scene.focus, scene.close ? TOUCHABLE : 0);
      });
    });
    const resizes = new ResizeObserver(() => {
      const { width, height } = element.getBoundingClientRect();
      if (width === this.camera.size.width && height === this.camera.size.height) return;
      this.camera.measure();
      this.goHome(false);
    });
    resizes.observe(element);
    this.cleanUps = [stopDrawing, () => resizes.disconnect(), () => clearTimeout(idle)];
  }

  /** The hexes of the player's own railway. */
  home(): Hex[] {
    const view = untracked(() => this.store.view.value);
    if (!view) return [];
    const ends = view.links.flatMap(({ seat, from, to }) => (seat === view.seat ? [from, to] : []));
    return [...ends, ...companyOf(view, view.seat).unfinished.map(({ to }) => to)];
  }

  reveal(hexes: readonly Hex[], least = 0, glides = true): void {
    if (hexes.length > 0) this.camera.reveal(rectAround(hexes.map(centreOf), 40), least, glides);
  }

  /** Shows the whole map, or if that is already in sight, comes close again. */
  toggleWhole(): void {
    const land = landOf(this.store.map, 50);
    const home = this.home();
    if (!this.camera.seesAll) this.camera.centre(land, 0, Infinity);
    else this.camera.centre(home.length > 0 ? rectAround(home.map(centreOf), 260) : land, ROOMY, ROOMY);
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  /** The whole map where that is large enough to touch, and otherwise the player's part of it. */
  private goHome(glides: boolean): void {
    const land = landOf(this.store.map, 50);
    const { width, height } = this.camera.size;
    const home = this.home();
    const fits = Math.min(width / land.width, height / land.height) >= TOUCHABLE;
    if (fits || home.length === 0) this.camera.centre(land, 0, Infinity, glides);
    else this.camera.centre(rectAround(home.map(centreOf), 260), TOUCHABLE, ROOMY, glides);
  }
}
