// Lines a photograph up: first its four corners, and then the grid on it.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { must, range } from "../../../engine/lists.ts";
import { centreOf, clamp, RADIUS, traceHexes } from "../../../render/geometry.ts";
import { STAMP, WHITE } from "../../../render/palette.ts";
import { distance, type Point, polyline, stroke } from "../../../render/pen.ts";
import { say } from "../../../text/phrase.ts";
import { Chip, Title } from "../../page/controls.tsx";
import { plain, words } from "../../page/words.tsx";
import { findGrid, GRID_RANGE, type Grid } from "../trace/grid.ts";
import { type Corners, isConvex, straighten } from "../trace/perspective.ts";
import { sheetFor } from "../trace/tracing.ts";

/** In pixels, a photograph's longer side. */
const LARGEST = 1800;
const INSET = 0.08;
const NUDGES: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -2, y: 0 },
  ArrowRight: { x: 2, y: 0 },
  ArrowUp: { x: 0, y: -2 },
  ArrowDown: { x: 0, y: 2 },
};

interface Props {
  readonly picture: ImageBitmap;
  readonly onDone: (photo: HTMLCanvasElement, grid: Grid) => void;
  readonly onClose: () => void;
}

export function LineUp({ picture, onDone, onClose }: Props): VNode {
  const turns = useSignal(0);
  const photo = useMemo(() => turned(picture, turns.value), [picture, turns.value]);
  const inset = (x: number, y: number): Point => ({ x: x ? 1 - INSET : INSET, y: y ? 1 - INSET : INSET });
  const corners = useSignal<Corners>([inset(0, 0), inset(1, 0), inset(1, 1), inset(0, 1)]);
  const flat = useSignal<HTMLCanvasElement | null>(null);
  const grid = useSignal<Grid>({ columns: 15, rows: 19, anchor: { x: 0, y: 0 } });
  const next = (): void => {
    flat.value = straightened(photo, corners.value);
    grid.value = findGrid(pixelsOf(flat.value));
  };
  const moveCorner = (n: number, by: Point): void => {
    const moved = (at: Point, each: number): Point =>
      each === n ? { x: clamp(at.x + by.x, 0, 1), y: clamp(at.y + by.y, 0, 1) } : at;
    const [a, b, c, d] = corners.value;
    corners.value = [moved(a, 0), moved(b, 1), moved(c, 2), moved(d, 3)];
  };
  const moveGrid = ({ x, y }: Point): void => {
    const { anchor } = grid.value;
    grid.value = { ...grid.value, anchor: { x: anchor.x + x, y: anchor.y + y } };
  };
  const shown = flat.value;

  return (
    <main class="line-up">
      <Title text={say(shown ? "trace.grid" : "trace.corners")} onClose={onClose} />
      <p class="hint">{words(say(shown ? "trace.grid-how" : "trace.corners-how"))}</p>
      <div class="easel">
        <div class="photo" style={{ "--shape": (shown ?? photo).width / (shown ?? photo).height }}>
          <Photo
            photo={shown ?? photo}
            over={(pen) => (shown ? drawGrid(pen, grid.value) : drawFrame(pen, corners.value))}
          />
          {shown ? (
            <Handle kind="whole" label={plain(say("trace.grid"))} onMove={moveGrid} />
          ) : (
            corners.value.map((at, n) => (
              <Handle
                kind="corner"
                at={at}
                label={plain(say("trace.corner", { n: n + 1 }))}
                onMove={(by) => moveCorner(n, by)}
              />
            ))
          )}
        </div>
      </div>
      {shown &&
        (["columns", "rows"] as const).map((way) => (
          <label class="slider">
            {words(say(`trace.${way}`))}
            <input
              type="range"
              min={GRID_RANGE[way][0]}
              max={GRID_RANGE[way][1]}
              step={0.025}
              value={grid.value[way]}
              onInput={({ currentTarget }) =>
                Object.assign(grid, { value: { ...grid.value, [way]: currentTarget.valueAsNumber } })
              }
            />
          </label>
        ))}
      <div class="row">
        {shown ? (
          <Chip label={say("button.back")} onClick={() => Object.assign(flat, { value: null })} />
        ) : (
          <Chip label={say("trace.turn")} onClick={() => turns.value++} />
        )}
        <button
          type="button"
          class="primary"
          disabled={!isConvex(corners.value)}
          onClick={() => (shown ? onDone(shown, grid.value) : next())}
        >
          {words(say(shown ? "trace.begin" : "button.next"))}
        </button>
      </div>
    </main>
  );
}

export function pixelsOf(photo: HTMLCanvasElement): ImageData {
  return must(photo.getContext("2d")).getImageData(0, 0, photo.width, photo.height);
}

function Photo({ photo, over }: { photo: HTMLCanvasElement; over: (pen: CanvasRenderingContext2D) => void }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = must(canvas.current?.getContext("2d"));
    pen.drawImage(photo, 0, 0);
    over(pen);
  });
  return <canvas ref={canvas} width={photo.width} height={photo.height} />;
}

interface HandleProps {
  readonly kind: "corner" | "whole";
  readonly at?: Point;
  readonly label: string;
  /** In shares of the photograph. It moves by as much as the finger does, so the finger need not cover it. */
  readonly onMove: (by: Point) => void;
}

function Handle({ kind, at, label, onMove }: HandleProps): VNode {
  const last = useRef<Point | null>(null);
  const move = (handle: HTMLElement, { x, y }: Point): void => {
    const { clientWidth, clientHeight } = must(handle.parentElement);
    onMove({ x: x / clientWidth, y: y / clientHeight });
  };
  return (
    <button
      type="button"
      class={`handle ${kind}`}
      aria-label={label}
      style={at && { left: `${at.x * 100}%`, top: `${at.y * 100}%` }}
      onPointerDown={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
        currentTarget.setPointerCapture(pointerId);
        last.current = { x, y };
      }}
      onPointerMove={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
        if (!last.current || !currentTarget.hasPointerCapture(pointerId)) return;
        move(currentTarget, { x: x - last.current.x, y: y - last.current.y });
        last.current = { x, y };
      }}
      onTouchMove={(event) => event.cancelable && event.preventDefault()}
      onKeyDown={({ currentTarget, key }) => move(currentTarget, NUDGES[key] ?? { x: 0, y: 0 })}
    />
  );
}

function drawFrame(pen: CanvasRenderingContext2D, corners: Corners): void {
  const { width, height } = pen.canvas;
  polyline(
    pen,
    [...corners, corners[0]].map(({ x, y }) => ({ x: x * width, y: y * height })),
  );
  stroke(pen, WHITE, width / 120);
  stroke(pen, STAMP, width / 240);
}

function drawGrid(pen: CanvasRenderingContext2D, grid: Grid): void {
  const { columns, rows, box } = sheetFor(grid);
  pen.save();
  pen.scale(pen.canvas.width / box.width, pen.canvas.height / box.height);
  pen.translate(-box.x, -box.y);
  traceHexes(
    pen,
    range(rows).flatMap((row) => range(columns).map((column) => centreOf({ column, row }))),
    RADIUS,
  );
  stroke(pen, STAMP, 7);
  pen.restore();
}

function newCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: Math.max(1, width), height: Math.max(1, height) });
}

function turned(picture: ImageBitmap, turns: number): HTMLCanvasElement {
  const scale = Math.min(1, LARGEST / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width * scale, picture.height * scale];
  const canvas = turns % 2 === 0 ? newCanvas(width, height) : newCanvas(height, width);
  const pen = must(canvas.getContext("2d"));
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.rotate((turns * Math.PI) / 2);
  pen.drawImage(picture, -width / 2, -height / 2, width, height);
  return canvas;
}

function straightened(photo: HTMLCanvasElement, [a, b, c, d]: Corners): HTMLCanvasElement {
  const at = ({ x, y }: Point): Point => ({ x: x * photo.width, y: y * photo.height });
  const side = (from: Point, to: Point): number => distance(at(from), at(to));
  const canvas = newCanvas(Math.max(side(a, b), side(d, c)), Math.max(side(a, d), side(b, c)));
  const flat = new ImageData(canvas.width, canvas.height);
  straighten(pixelsOf(photo), [at(a), at(b), at(c), at(d)], flat);
  must(canvas.getContext("2d")).putImageData(flat, 0, 0);
  return canvas;
}
