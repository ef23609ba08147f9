import { fileURLToPath } from "node:url";
import { build } from "vite";

const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The catalogues' areas that the page never quotes. */
const UNUSED_AREA = /\/src\/text\/\w+\/(commands|files|help|lobby|news|operator|settings|tournaments)\.ts$/;

const leaveOutUnusedAreas = {
  name: "leave-out-unused-areas",
  enforce: "pre",
  load(id) {
    const area = UNUSED_AREA.exec(id)?.[1];
    return area && `export const ${area} = {};`;
  },
};

/** Bundles the touch board's page. */
export function buildBoard() {
  return build({
    configFile: false,
    root: inRepo("src/web/board"),
    base: "./",
    logLevel: "warn",
    plugins: [leaveOutUnusedAreas],
    build: {
      outDir: inRepo("dist/src/web/board"),
      emptyOutDir: true,
      // The content policy allows no inlined font or script.
      assetsInlineLimit: 0,
      modulePreload: false,
      license: { fileName: "licenses.md" },
    },
  });
}
