import { setPlatform, type Weight } from "../../../../render/platform.ts";

/** The worker's own, as it cannot use the page's. */
declare const fonts: FontFaceSet;

interface Face {
  readonly family: string;
  readonly weight: string;
  readonly file: URL;
}

const FACES: Readonly<Record<Weight, Face>> = {
  medium: {
    family: "Inter",
    weight: "500",
    file: new URL("inter-ui/web-latin/Inter-Medium-subset.woff2", import.meta.url),
  },
  bold: {
    family: "Inter",
    weight: "700",
    file: new URL("inter-ui/web-latin/Inter-Bold-subset.woff2", import.meta.url),
  },
  heavy: {
    family: "Inter",
    weight: "800",
    file: new URL("inter-ui/web-latin/Inter-ExtraBold-subset.woff2", import.meta.url),
  },
  display: {
    family: "Besley",
    weight: "800",
    file: new URL("@fontsource/besley/files/besley-latin-800-normal.woff2", import.meta.url),
  },
};

/** In milliseconds. After that, a map in the system's font is better than none. */
const PATIENCE = 8000;

/** Lets `render/` draw in this worker. It waits for the fonts, as each text is measured only once. */
export async function prepareDrawing(): Promise<void> {
  setPlatform({
    shape: (outline) => new Path2D(outline),
    font: (size, weight) => `${FACES[weight].weight} ${size}px ${FACES[weight].family}, Inter, system-ui, sans-serif`,
    drawable: (text) => text,
  });
  const loaded = Promise.allSettled(
    Object.values(FACES).map(async ({ family, weight, file }) => {
      fonts.add(await new FontFace(family, `url(${file.href})`, { weight }).load());
    }),
  );
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}
