import { effect } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { boardOf } from "../../../engine/board.ts";
import { coordinatesOf, hexAt } from "../../../engine/hex.ts";
import { maxBy, must, range } from "../../../engine/lists.ts";
import type { Hex } from "../../../engine/vocabulary.ts";
import { edgesOf } from "../../../formats/map-edits.ts";
import { centreOf, grown, HEX_WIDTH, middleOf, RADIUS, rectAround } from "../../../render/geometry.ts";
import { COVER } from "../../../render/palette.ts";
import { between, distance, type Point, type Rect, through } from "../../../render/pen.ts";
import type { Editor } from "../state/editor.ts";
import { Backdrop, drawOverlay, drawTracing } from "./scene.ts";

/** CSS pixels to a map unit. */
const CLOSEST = 0.8;
const SHARPEST = 2;
/** A stroke enters a hex only this near its centre, so that cutting a corner paints nothing. */
const CORE = HEX_WIDTH * 0.51;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The editor's canvas. One finger uses the tool, two move the map, and the arrow keys and Enter do as a tap does. */
export class Surface {
  private readonly pen: CanvasRenderingContext2D;
  private readonly backdrop = new Backdrop();
  private readonly gestures = zoom<HTMLCanvasElement, unknown>();
  private readonly cleanUps: (() => void)[];
  private pose = zoomIdentity;
  private isMoving = false;
  private press: { readonly id: number; last: Point } | undefined;
  private trail: Hex[] = [];
  private cursor: Hex | null = null;
  private frame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly editor: Editor,
    private readonly onStroke: (hexes: readonly Hex[]) => void,
  ) {
    this.pen = must(canvas.getContext("2d"));
    this.gestures
      .filter(
        (event: Event & { touches?: TouchList; button?: number }) =>
          editor.tool.value === "move" ||
          event.type === "wheel" ||
          (event.touches?.length ?? 0) > 1 ||
          event.button === 1,
      )
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        this.pose = transform;
        this.isMoving = Boolean(sourceEvent);
        this.redraw();
      })
      .on("end", () => {
        this.isMoving = false;
        this.redraw();
      });
    select(canvas).call(this.gestures).on("dblclick.zoom", null);
    this.listen();

    let [edges, width] = ["", 0];
    // A phone's keyboard changes only the height, and must not move the map.
    const observer = new ResizeObserver(() => {
      if (canvas.clientWidth !== width) this.showAll();
      width = canvas.clientWidth;
      this.redraw();
    });
    observer.observe(canvas);
    const stop = effect(() => {
      const now = JSON.stringify(edgesOf(editor.drawing.value));
      if (now !== edges) this.showAll();
      edges = now;
      this.redraw();
    });
    const followed = [editor.chosen, editor.tracing].map((it) => it.subscribe(() => this.redraw()));
    this.cleanUps = [stop, ...followed, () => observer.disconnect(), () => cancelAnimationFrame(this.frame)];
  }

  showAll(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const sheet = rectAround(boardOf(this.editor.drawing.value.map).cells.map(centreOf), 20);
    const k = Math.min(CLOSEST, width / sheet.width, height / sheet.height) || CLOSEST;
    const { x, y, width: across, height: down } = grown(sheet, 300);
    this.gestures.scaleExtent([k * 0.8, CLOSEST]).translateExtent([
      [x, y],
      [x + across, y + down],
    ]);
    const middle = middleOf(sheet);
    const pose = zoomIdentity.translate(width / 2 - middle.x * k, height / 2 - middle.y * k).scale(k);
    this.gestures.transform(select(this.canvas), pose);
  }

  zoomBy(factor: number): void {
    this.gestures.scaleBy(select(this.canvas), factor);
  }

  show(hex: Hex): void {
    const { x, y } = centreOf(hex);
    this.gestures.translateTo(select(this.canvas), x, y);
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private listen(): void {
    const { canvas } = this;
    const abandon = (): void => {
      this.press = undefined;
      this.trail = [];
      this.redraw();
    };
    canvas.addEventListener("pointerdown", (event) => {
      // A second finger makes it a pinch.
      abandon();
      if (!event.isPrimary || event.button !== 0 || this.editor.tool.value === "move") return;
      canvas.setPointerCapture(event.pointerId);
      this.cursor = null;
      this.press = { id: event.pointerId, last: this.toMap(event) };
      this.enter(this.press.last, RADIUS);
    });
    canvas.addEventListener("pointermove", (event) => {
      const { press } = this;
      if (press?.id !== event.pointerId) return;
      // A quick finger skips hexes between two events, so the line between them is walked.
      const here = this.toMap(event);
      const steps = Math.ceil(distance(press.last, here) / (RADIUS / 4));
      for (const n of range(steps)) this.enter(between(press.last, here, (n + 1) / steps), CORE);
      press.last = here;
    });
    canvas.addEventListener("pointerup", ({ pointerId }) => {
      if (this.press?.id === pointerId && this.trail.length > 0) this.onStroke(this.trail);
      abandon();
    });
    canvas.addEventListener("pointercancel", abandon);
    // Left alone, a tap would take the focus from the name that it has just asked for, and a quick stroke would be a fling.
    for (const type of ["mousedown", "touchmove"])
      canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
    canvas.addEventListener("keydown", (event) => this.key(event));
  }

  private key(event: KeyboardEvent): void {
    const { at } = boardOf(this.editor.drawing.value.map);
    const [across, down] = ARROWS[event.key] ?? [];
    if (event.key === "Enter" && this.cursor && at.has(this.cursor)) this.onStroke([this.cursor]);
    else if (across !== undefined && down !== undefined) {
      const { column, row } = coordinatesOf(this.cursor ?? "A1");
      const next = hexAt({ column: column + across, row: row + down });
      this.cursor = this.cursor === null ? "A1" : at.has(next) ? next : this.cursor;
      this.show(this.cursor);
    } else return;
    event.preventDefault();
  }

  private enter(point: Point, within: number): void {
    const nearest = must(
      maxBy(boardOf(this.editor.drawing.value.map).cells, (cell) => -distance(centreOf(cell), point)),
    );
    if (distance(centreOf(nearest), point) > within || nearest.hex === this.trail.at(-1)) return;
    this.trail.push(nearest.hex);
    this.redraw();
  }

  private toMap({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [x, y] = this.pose.invert([clientX - left, clientY - top]);
    return { x, y };
  }

  private redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { canvas, pen, editor } = this;
    const { x, y, k } = this.pose;
    const density = Math.min(SHARPEST, devicePixelRatio);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    if (width === 0 || height === 0) return;
    Object.assign(canvas, { width: width * density, height: height * density });
    const sight: Rect = { x: -x / k, y: -y / k, width: width / k, height: height / k };
    pen.fillStyle = COVER;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    through(pen, sight, k * density, () => {
      if (editor.tracing.value?.isShown) drawTracing(pen, editor);
      else this.backdrop.draw(pen, editor.drawing.value.map, sight, k * density, this.isMoving);
      drawOverlay(pen, editor, sight, this.trail, this.cursor);
    });
    canvas.dataset.pose = [x, y, k].join();
  }
}
