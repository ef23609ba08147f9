import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { boardOf } from "../../../engine/board.ts";
import { companyOf } from "../../../engine/game.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { centreOf, landOf, rectAround } from "../../../render/geometry.ts";
import type { Point, Rect } from "../../../render/pen.ts";
import type { DoubleTaps } from "../state/double-taps.ts";
import { type Scene, sceneOf } from "../state/scene.ts";
import type { Store } from "../state/store.ts";
import { Camera } from "./camera.ts";
import type { Subject } from "./drawing/jobs.ts";
import { centred, type Pose, revealed } from "./framing.ts";
import { hexNear, Pointing } from "./pointing.ts";
import { Traffic } from "./shows/traffic.ts";
import { Stage } from "./stage.ts";
import { openWorkshop } from "./workshop.ts";

/** A zoom at which a hex is about as wide as a fingertip, and the closest that the map goes by itself. */
const TOUCHABLE = 0.22;
const ROOMY = 0.3;

export interface Fittings {
  readonly element: HTMLElement;
  /** The element that is moved and scaled, inside which a pixel is a map unit. */
  readonly plane: HTMLElement;
  /** What lies over the map. */
  readonly covers: () => Iterable<Element>;
  readonly price: (money: number) => string;
  readonly doubleTaps: DoubleTaps;
}

/** The live map: it draws the store's scene, follows the action, and reports what is touched. */
export class Surface {
  readonly camera: Camera;
  readonly stage: Stage;
  readonly scene: ReadonlySignal<Scene>;
  private readonly pointing: Pointing;
  private readonly cleanUps: (() => void)[];
  /** The whole map is shown, and stays so until the player or a preview comes closer. */
  private overview = true;
  /** Where the player was looking when missed turns began to play. */
  private left: Pose | undefined;

  constructor(
    private readonly store: Store,
    { element, plane, covers, price, doubleTaps }: Fittings,
  ) {
    this.pointing = new Pointing(element, this, store, doubleTaps);
    this.camera = new Camera(element, store.map, {
      mayMove: () => !this.pointing.laysTrack,
      moved: () => this.stage.follow(),
      movedByHand: () => {
        this.overview = false;
        this.left = undefined;
      },
      covers,
    });
    this.stage = new Stage(plane, this.camera, openWorkshop());
    this.scene = computed(() => sceneOf(store));
    this.frameAnew();

    let frame = 0;
    const followSoon = (): void => {
      cancelAnimationFrame(frame);
      // By the next frame the sheet has its new height, which decides what is in sight.
      frame = requestAnimationFrame(() => this.follow());
    };
    // This runs before the page is laid out again, so the worker draws meanwhile.
    const stopDrawing = effect(() => {
      const subject = subjectOf(this.scene.value, price);
      untracked(() => this.stage.show(subject));
      followSoon();
    });
    const resizes = new ResizeObserver(() => {
      const { width, height } = element.getBoundingClientRect();
      if (width !== this.camera.size.width || height !== this.camera.size.height) this.frameAnew();
      else followSoon();
    });
    for (const watched of [element, ...covers()]) resizes.observe(watched);
    const traffic = new Traffic(store, { plane, camera: this.camera, workshop: openWorkshop(), price });
    this.cleanUps = [
      stopDrawing,
      () => cancelAnimationFrame(frame),
      () => resizes.disconnect(),
      () => traffic.dispose(),
      () => this.stage.dispose(),
    ];
  }

  /** The hexes of the player's own railway. */
  home(): Hex[] {
    const view = this.store.view.peek();
    if (!view) return [];
    const ends = view.links.flatMap(({ seat, from, to }) => (seat === view.seat ? [from, to] : []));
    return [...ends, ...companyOf(view, view.seat).unfinished.map(({ to }) => to)];
  }

  /** What a finger at a point of the map means. A name plate is its city, unless a price lies over it. */
  hexAt(point: Point): Hex | undefined {
    const hex = hexNear(this.store.map, point);
    const priced = this.scene.peek().offers.some((offer) => offer.hex === hex && offer.price !== undefined);
    return priced ? hex : (this.stage.plateAt(point) ?? hex);
  }

  reveal(hexes: readonly Hex[], least = 0, glides = true): void {
    const { camera } = this;
    const from = camera.rest;
    if (hexes.length === 0 || !from) return;
    const pose = camera.poseFor(revealed(around(hexes, 40), least, from), spotsOf(hexes));
    if (pose.k > from.k) this.overview = false;
    camera.moveTo(pose, glides);
  }

  /** Shows the whole map, or if that is already in sight, comes close again. */
  toggleWhole(): void {
    const { camera } = this;
    const home = this.home();
    this.overview = !this.overview;
    if (this.overview) return camera.moveTo(this.whole(), true);
    const close = Math.max(ROOMY, camera.pose.k * 1.5);
    const box = home.length > 0 ? around(home, 0) : landOf(this.store.map, 0);
    camera.moveTo(camera.poseFor(centred(box, close, close)), true);
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private cities(): Hex[] {
    return boardOf(this.store.map).cities.map(({ hex }) => hex);
  }

  private whole(): Pose {
    return this.camera.poseFor(centred(landOf(this.store.map, 50), 0, Infinity), spotsOf(this.cities()));
  }

  /** For a screen of a new size. */
  private frameAnew(): void {
    const { camera } = this;
    const { sight, pose } = camera;
    camera.measure();
    camera.moveTo(this.overview ? this.whole() : camera.poseFor(centred(sight, pose.k, pose.k)), false);
    this.reveal(this.scene.peek().focus, 0, false);
  }

  private follow(): void {
    const { camera, store, left } = this;
    if (this.pointing.isPressed) return;
    const { focus, close } = this.scene.peek();
    const playing = store.playback.playing.peek();
    this.left = playing ? (left ?? camera.rest) : undefined;
    if (focus.length > 0) this.reveal(focus, close ? TOUCHABLE : 0);
    else if (this.overview) this.keepWhole();
    else if (left && !playing) camera.moveTo(left, true);
  }

  /** The map does not breathe with every line that the sheet gains or loses. */
  private keepWhole(): void {
    const whole = this.whole();
    if (whole.k > this.camera.pose.k * 1.1) this.camera.moveTo(whole, true);
    else this.reveal(this.cities());
  }
}

function around(hexes: readonly Hex[], margin: number): Rect {
  return rectAround(hexes.map(centreOf), margin);
}

function spotsOf(hexes: readonly Hex[]): Rect[] {
  return hexes.map((hex) => around([hex], 10));
}

function subjectOf({ position, marks, offers, lifted, named }: Scene, word: Fittings["price"]): Subject {
  const worded = offers.map(({ price, ...offer }) =>
    Object.assign(offer, { price: price === undefined ? undefined : { text: word(price), free: price === 0 } }),
  );
  return { position, marks, offers: worded, lifted, named };
}
