import { must } from "../engine/lists.ts";

/** Three weights of Inter, and Besley for names and titles. */
export type Weight = "medium" | "bold" | "heavy" | "display";

/** The platform's `Path2D`. */
export type Shape = object;

/** What drawing needs beyond a 2D context, and gets differently on a server and in a browser. */
export interface Platform {
  /** Makes a `Path2D` from SVG path data. */
  readonly shape: (outline: string) => Shape;
  /** A CSS font, which must be loaded by the time it is returned. */
  readonly font: (size: number, weight: Weight) => string;
  /** Text without the characters that the fonts lack. */
  readonly drawable: (text: string) => string;
}

let current: Platform | undefined;
const shapes = new Map<string, Shape>();

/** Call it once, before anything is drawn. */
export function setPlatform(chosen: Platform): void {
  current = chosen;
}

export function platform(): Platform {
  return must(current, "drawing platform");
}

export function shapeOf(outline: string): Shape {
  let shape = shapes.get(outline);
  if (!shape) {
    shape = platform().shape(outline);
    shapes.set(outline, shape);
  }
  return shape;
}
