import { setPlatform, type Weight } from "../../../render/platform.ts";

const WEIGHTS: Readonly<Record<Weight, number>> = { medium: 500, bold: 700, heavy: 800, display: 800 };

const font = (size: number, weight: Weight): string => `${WEIGHTS[weight]} ${size}px Inter, system-ui, sans-serif`;

/** Lets `render/` draw in this browser. It waits for the font, as each text is measured only once. */
export async function prepareDrawing(): Promise<void> {
  setPlatform({ shape: (outline) => new Path2D(outline), font, drawable: (text) => text });
  await Promise.allSettled((["medium", "bold", "heavy"] as const).map((it) => document.fonts.load(font(16, it))));
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
