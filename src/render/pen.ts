import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { drawable, fontFor, type Weight } from "./fonts.ts";

export type Pen = SKRSContext2D;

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

export interface Sheet {
  readonly canvas: Canvas;
  readonly pen: Pen;
}

export function newSheet(width: number, height: number, background: string): Sheet {
  return primed(createCanvas(Math.round(width), Math.round(height)), background);
}

/**
 * Like `newSheet`, but every sheet is the same canvas, and is good only until the next. V8 counts a new canvas against
 * its heap, so making one for each board would force a full collection each time.
 */
export function newEasel(): typeof newSheet {
  const canvas = createCanvas(1, 1);
  return (width, height, background) => {
    canvas.width = Math.round(width);
    canvas.height = Math.round(height);
    return primed(canvas, background);
  };
}

function primed(canvas: Canvas, background: string): Sheet {
  const pen = canvas.getContext("2d");
  pen.lineJoin = "round";
  pen.lineCap = "round";
  fillRect(pen, { x: 0, y: 0, width: canvas.width, height: canvas.height }, background);
  return { canvas, pen };
}

/** Text as it can be drawn, or `otherwise` if none of it can. */
export function label(text: Text, language: Language, otherwise: Text = "?"): string {
  return drawable(asPlain(text, language)) || asPlain(otherwise, language);
}

export function widthOf(pen: Pen, text: string, { size, weight = "bold" }: Lettering): number {
  pen.font = fontFor(size, weight);
  return pen.measureText(text).width;
}

/** Writes one line, with its capitals centred on `at.y`. */
export function write(pen: Pen, text: string, at: Point, lettering: Lettering): void {
  const { size, colour, weight = "bold", align = "center", width, outline } = lettering;
  const shown = width === undefined ? text : cutToFit(pen, text, lettering, width / NARROWEST);
  const baseline = at.y + size * 0.364;
  pen.font = fontFor(size, weight);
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
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/** Draws with `at` as the origin. */
export function drawAt(pen: Pen, at: Point, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function cutToFit(pen: Pen, text: string, lettering: Lettering, width: number): string {
  if (widthOf(pen, text, lettering) <= width) return text;
  const characters = Array.from(text).slice(0, 100);
  while (characters.length > 1 && widthOf(pen, `${characters.join("")}…`, lettering) > width) characters.pop();
  return `${characters.join("").trimEnd()}…`;
}
