import { setPlatform, type Weight } from "../../render/platform.ts";

const FACES: Readonly<Record<Weight, readonly [weight: number, family: string]>> = {
  medium: [500, "Inter"],
  bold: [700, "Inter"],
  heavy: [800, "Inter"],
  display: [800, "Besley"],
};

/** Lets `render/` draw on the page's own thread. It waits for the fonts, as each text is measured only once. */
export async function prepareDrawing(): Promise<void> {
  const font = (size: number, weight: Weight): string =>
    `${FACES[weight][0]} ${size}px ${FACES[weight][1]}, Inter, system-ui, sans-serif`;
  setPlatform({ shape: (outline) => new Path2D(outline), font, drawable: (text) => text });
  await Promise.allSettled(
    Object.values(FACES).map(([weight, family]) => document.fonts.load(`${weight} 1em ${family}`)),
  );
}
