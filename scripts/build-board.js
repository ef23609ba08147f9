import { fileURLToPath } from "node:url";
import { build } from "vite";

const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Bundles the touch board's page. */
export function buildBoard() {
  return build({
    configFile: false,
    root: inRepo("src/web/board"),
    base: "./",
    logLevel: "warn",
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
