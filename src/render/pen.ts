import { platform, type Shape, shapeOf, type Weight } from "./platform.ts";

/** The part of the standard 2D context that the map is drawn with. */
export interface Pen {
  fillStyle: string | object;
  strokeStyle: string | object;
  lineWidth: number;
  lineCap: "butt" | "round" | "square";
  lineJoin: "bevel" | "miter" | "round";
  font: string;
  textAlign: "center" | "end" | "left" | "right" | "start";
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  rotate(angle: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(pullX: number, pullY: number, x: number, y: number): void;
  bezierCurveTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  roundRect(x: number, y: number, width: number, height: number, radii: number | number[]): void;
  clip(): void;
  fill(): void;
  fill(shape: Shape): void;
  stroke(): void;
  stroke(shape: Shape): void;
  setLineDash(dashes: number[]): void;
  fillText(text: string, x: number, y: number, width?: number): void;
  strokeText(text: string, x: number, y: number, width?: number): void;
  measureText(text: string): { readonly width: number };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly weight?: Weight;
  readonly align?: "left" | "center" | "right";
  /** Longer text is narrowed a little, then cut. */
  readonly width?: number;
  readonly outline?: string;
}

const NARROWEST = 0.72;

const MEASURED_SIZE = 100;
const MOST_WIDTHS = 4000;
const widths = new Map<string, number>();

/** Measuring takes as long as writing, so each text is measured once, at one size. */
export function widthOf(pen: Pen, text: string, { size, weight = "bold" }: Pick<Lettering, "size" | "weight">): number {
  const key = `${weight} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size >= MOST_WIDTHS) widths.clear();
    pen.font = platform().font(MEASURED_SIZE, weight);
    width = pen.measureText(text).width;
    widths.set(key, width);
  }
  return (width * size) / MEASURED_SIZE;
}

/** Writes one line, with its capitals centred on `at.y`. */
export function write(pen: Pen, text: string, at: Point, lettering: Lettering): void {
  const { size, colour, weight = "bold", align = "center", width, outline } = lettering;
  const shown = width === undefined ? text : cutToFit(pen, text, lettering, width / NARROWEST);
  const baseline = at.y + size * 0.364;
  pen.font = platform().font(size, weight);
  pen.textAlign = align;
  if (outline) {
    pen.strokeStyle = outline;
    pen.lineWidth = size * 0.26;
    pen.strokeText(shown, at.x, baseline, width);
  }
  pen.fillStyle = colour;
  pen.fillText(shown, at.x, baseline, width);
}

export function fillRect(pen: Pen, { x, y, width, height }: Rect, colour: string, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  fill(pen, colour);
}

export function disc(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  fill(pen, colour);
}

export function ring(pen: Pen, radius: number, colour: string, width: number, dashes: number[] = []): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, Math.PI * 2);
  stroke(pen, colour, width, dashes);
}

export function polyline(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (dashes.length > 0) pen.setLineDash(dashes);
  pen.stroke();
  if (dashes.length > 0) pen.setLineDash([]);
}

/** Fills SVG path data. */
export function fillShape(pen: Pen, outline: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(shapeOf(outline));
}

export function strokeShape(pen: Pen, outline: string, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(shapeOf(outline));
}

/** Draws with `at` as the origin. */
export function drawAt(pen: Pen, at: Point, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Draws in map units, at `scale` pixels to each, with the window's corner at the origin. */
export function through(pen: Pen, window: Rect, scale: number, draw: () => void): void {
  drawAt(pen, { x: -window.x * scale, y: -window.y * scale }, scale, () => {
    pen.lineJoin = "round";
    pen.lineCap = "round";
    draw();
  });
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function cutToFit(pen: Pen, text: string, lettering: Lettering, width: number): string {
  if (widthOf(pen, text, lettering) <= width) return text;
  const characters = Array.from(text).slice(0, 100);
  while (characters.length > 1 && widthOf(pen, `${characters.join("")}…`, lettering) > width) characters.pop();
  return `${characters.join("").trimEnd()}…`;
}
