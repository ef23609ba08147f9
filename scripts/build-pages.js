import { fileURLToPath } from "node:url";
import { build } from "vite";
import { keysSaid, sentences } from "./sentences.js";

const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** What the first script imports later is fetched beside it. */
const preloadChunks = {
  name: "preload-chunks",
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.values(bundle)
      .filter((file) => file.type === "chunk" && !file.isEntry)
      .map(({ fileName }) => ({
        tag: "link",
        attrs: { rel: "modulepreload", href: `./${fileName}` },
        injectTo: "head",
      })),
};

const PAGES = ["board", "studio", "competition"];

/** Bundles each page. The catalogues must have been compiled. */
export async function buildPages() {
  const { CATALOGUES } = await import("../dist/src/text/languages.js");
  for (const page of PAGES) await buildPage(inRepo(`src/web/${page}`), inRepo(`dist/src/web/${page}`), CATALOGUES);
}

/** Bundles the page in a folder that has an index.html and a tsconfig.json, with its own sentences. */
export async function buildPage(folder, outDir, catalogues) {
  const bundle = (keys, options) =>
    build({
      configFile: false,
      root: folder,
      base: "./",
      logLevel: "warn",
      plugins: [sentences(catalogues, keys), preloadChunks],
      // The content policy allows no inlined font or script.
      build: { assetsInlineLimit: 0, modulePreload: false, ...options },
    });
  // A first pass finds which code is in the page.
  const { output } = await bundle([], { write: false, minify: false, chunkSizeWarningLimit: Infinity });
  const modules = Object.assign({}, ...output.map((file) => file.modules));
  await bundle(keysSaid(folder, modules, catalogues), {
    outDir,
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
  });
}
