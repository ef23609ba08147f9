import { sum } from "../engine/lists.ts";
import type { Picture } from "../render/picture.ts";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";
import { stringsIn } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { asMarkdown } from "./markdown.ts";
import type { Block, Button, Screen } from "./screen.ts";
import { blocksOf, buttonsIn, isMenu } from "./screen.ts";

// A private screen should fit a phone without scrolling. Discord does not say how tall a message comes out, so this
// estimates it from the client's sizes, in CSS pixels, and errs on the tall side.

const TALLEST = 700;
const WIDTH = 330;
/** The bot's name above, and "Only you can see this" below. */
const FRAME = 62;
const GAP = 8;
const LINE = 22;
const SMALL_LINE = 19;
const SMALL_SCALE = 0.85;
const BUTTON = { height: 36, padding: 24, emoji: 23, gap: 6, besideText: 12 };
const MENU_HEIGHT = 40;
/** The height of any picture but a crop. */
const PICTURE_HEIGHT = 400;

/** Leaves out what may be dropped until the screen fits, and has its picture name every city that is left in its words. */
export function fitted(screen: Screen, language: Language): Screen {
  const orders = [...blocksOf(screen), ...(screen.rows ?? []).flatMap(buttonsIn)].flatMap(
    ({ dropOrder }) => dropOrder ?? [],
  );
  let shown = screen;
  for (const limit of new Set(orders.toSorted((a, b) => b - a))) {
    if (heightOf(shown, language) <= TALLEST) break;
    const stays = ({ dropOrder = -Infinity }: Block | Button): boolean => dropOrder < limit;
    const rows = screen.rows?.map((row) => (isMenu(row) ? row : buttonsIn(row).filter(stays)));
    shown = { ...screen, blocks: blocksOf(screen).filter(stays), rows };
  }
  return { ...shown, pictures: shown.pictures?.map((picture) => withNames(picture, shown)) };
}

function withNames(picture: Picture, screen: Screen): Picture {
  if (picture.kind !== "crop") return picture;
  const blocks = blocksOf(screen).flatMap(({ text, button }) => [text, button?.label ?? ""]);
  const labels = (screen.rows ?? []).flatMap(buttonsIn).map(({ label }) => label);
  const hexes = new Map(Object.entries(picture.view.map.cities).map(([hex, name]) => [name, hex]));
  const named = [screen.text, ...blocks, ...labels].flatMap(stringsIn).flatMap((name) => hexes.get(name) ?? []);
  return { ...picture, named: [...new Set([...picture.named, ...named])] };
}

function heightOf(screen: Screen, language: Language): number {
  const [picture] = screen.pictures ?? [];
  const widthOf = ({ label, emoji }: Button): number =>
    widthOfText(asPlain(label, language)) + BUTTON.padding + (emoji ? BUTTON.emoji : 0);
  const textHeight = (text: Text, width: number): number =>
    sum(asMarkdown(text, language).split("\n"), (line) => heightOfLine(line, width));
  const heights = [
    picture ? (picture.kind === "crop" ? WIDTH / (picture.shape === "tall" ? 1.5 : 2) : PICTURE_HEIGHT) : 0,
    textHeight(screen.text, WIDTH),
    ...blocksOf(screen).map(({ text, button }) =>
      button
        ? Math.max(BUTTON.height, textHeight(text, WIDTH - widthOf(button) - BUTTON.besideText))
        : textHeight(text, WIDTH),
    ),
    ...(screen.rows ?? []).map((row) => {
      if (isMenu(row)) return row.entries.length > 0 ? MENU_HEIGHT : 0;
      return linesFor(buttonsIn(row).map(widthOf), BUTTON.gap, WIDTH) * (BUTTON.height + BUTTON.gap) - BUTTON.gap;
    }),
  ];
  return FRAME - GAP + sum(heights, (height) => (height > 0 ? height + GAP : 0));
}

function heightOfLine(line: string, width: number): number {
  const small = line.startsWith("-# ");
  // Mentions and times are shown as names and words.
  const shown = line.replace(/^-# |\*\*|[`\\]/g, "").replace(/<[@#t][^>]+>/g, "nnnnnnnnnnnnn");
  const room = small ? width / SMALL_SCALE : width;
  return linesFor(shown.split(" ").map(widthOfText), widthOfText(" "), room) * (small ? SMALL_LINE : LINE);
}

/** How many lines it takes to set things of these widths one after another. */
function linesFor(widths: readonly number[], gap: number, room: number): number {
  let lines = 0;
  let left = -Infinity;
  for (const width of widths) {
    if (width <= left) left -= width + gap;
    else {
      lines += Math.max(1, Math.ceil(width / room));
      left = room - (width % room) - gap;
    }
  }
  return lines;
}

function widthOfText(text: string): number {
  return sum(text.match(/[^\uFE0F]/gu) ?? [], (character) => {
    if (/[\p{Extended_Pictographic}\p{Ideographic}]/u.test(character)) return 23;
    if (/[\s.,:;·'’!()ijlI]/.test(character)) return 4.5;
    if (/[mwMW…—→]/.test(character)) return 14;
    return /[ftr]/.test(character) ? 6 : /\p{Ll}/u.test(character) ? 9 : 10.3;
  });
}
