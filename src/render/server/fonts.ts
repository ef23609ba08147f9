import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import { type Font, openSync } from "fontkit";
import { must } from "../../engine/lists.ts";
import type { Language } from "../../text/languages.ts";
import type { Text } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import type { Weight } from "../platform.ts";

// Each weight is a family of its own: files that share an alias do not keep their weights apart.
const STYLES = { medium: "Medium", bold: "Bold", heavy: "ExtraBold" } as const;
/** Besley has only Latin letters, so Inter stands behind it. */
const DISPLAY_SUBSETS = ["latin", "latin-ext"];

/** Plainer than Inter, but it has nearly every script. */
const FALLBACK_FAMILY = "Board Unifont";

const locate = createRequire(import.meta.url).resolve;
const inter = (style: string): string => locate(`inter-ui/web/Inter-${style}.woff2`);
const besley = (subset: string): string => locate(`@fontsource/besley/files/besley-${subset}-800-normal.woff2`);
const unifont = (): string => locate("@fontsource/unifont/files/unifont-latin-400-normal.woff2");

let main: Font | undefined;
let fallback: Font | undefined;

export function fontFor(size: number, weight: Weight): string {
  mainFont();
  const families = weight === "display" ? [...DISPLAY_SUBSETS, STYLES.bold] : [STYLES[weight]];
  return `${size}px ${families.map((family) => `"Board ${family}"`).join(", ")}, "${FALLBACK_FAMILY}"`;
}

/** Text without the characters that our fonts would draw as boxes. It may come back empty. */
export function drawable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize("NFKC")
    .replace(/[\p{Extended_Pictographic}\p{Variation_Selector}\p{Cf}\p{Co}\p{Cn}]/gu, "")
    .replace(/[^ -~]/gu, (character) => (hasGlyph(character.codePointAt(0) ?? 0) ? character : ""))
    .replace(/\s+/g, " ")
    .trim();
}

/** Text as it can be drawn, or `otherwise` if none of it can. */
export function label(text: Text, language: Language, otherwise: Text = "?"): string {
  return drawable(asPlain(text, language)) || asPlain(otherwise, language);
}

function hasGlyph(codePoint: number): boolean {
  if (mainFont().hasGlyphForCodePoint(codePoint)) return true;
  fallback ??= register(unifont(), FALLBACK_FAMILY);
  return fallback.hasGlyphForCodePoint(codePoint);
}

function mainFont(): Font {
  main ??= [
    ...Object.values(STYLES).map((style) => register(inter(style), `Board ${style}`)),
    ...DISPLAY_SUBSETS.map((subset) => register(besley(subset), `Board ${subset}`)),
  ][0];
  return must(main);
}

function register(file: string, family: string): Font {
  const font = openSync(file);
  if ("fonts" in font || !GlobalFonts.registerFromPath(file, family)) throw new Error(`Cannot load the font ${file}`);
  return font;
}
