import { sum } from "../engine/lists.ts";
import { landOf } from "../render/geometry.ts";
import type { BoardPicture, Picture } from "../render/picture.ts";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { asMarkdown } from "./markdown.ts";
import type { Button, Screen } from "./screen.ts";
import { blocksOf, buttonsIn, isMenu } from "./screen.ts";

// Discord does not say how tall a message comes out on a phone. This estimates it from the client's sizes, in CSS
// pixels, and errs on the tall side.

const WIDTH = 330;
/** The bot's name above, and below a private message "Only you can see this". */
const FRAME = { post: 36, private: 62 };
const GAP = 8;
/** By the markup that begins a line: the height of a row of it, and the size of its letters. */
const TYPES = [
  { prefix: "-# ", height: 19, scale: 0.85 },
  { prefix: "## ", height: 36, scale: 1.4 },
];
const BODY_TYPE = { prefix: "", height: 22, scale: 1 };
const BUTTON = { height: 36, padding: 24, emoji: 23, gap: 6, besideText: 12, scale: 0.92 };
const MENU_HEIGHT = 40;
export const WAYBILLS = { perRow: 3, row: 95, banner: 30 };
const PICTURE = {
  board: 402,
  bands: 96,
  landMargin: 60,
  chart: 229,
  comparison: 384,
  podium: 251,
  ranking: 87,
  rank: 23,
};
/** Stands for a time, a channel, or a person whose name is not known. */
const UNKNOWN_WORDS = "nnnnnnnnnnnnn";

/** What decides how long a message's words come out. */
export interface Reading {
  readonly language: Language;
  /** The people whom it may mention. */
  readonly people?: readonly { readonly userId: string | null; readonly name: string }[];
}

export function heightOf(screen: Screen, kind: keyof typeof FRAME, reading: Reading): number {
  const [picture] = screen.pictures ?? [];
  const widthOf = ({ label, emoji }: Button): number =>
    widthOfText(asPlain(label, reading.language)) * BUTTON.scale + BUTTON.padding + (emoji ? BUTTON.emoji : 0);
  const textHeight = (text: Text, width: number): number =>
    sum(setLines(text, width, reading), ({ rows, height }) => rows * height);
  const heights = [
    picture ? heightOfPicture(picture) : 0,
    textHeight(screen.text, WIDTH),
    ...blocksOf(screen).map(({ text, button }) =>
      button
        ? Math.max(BUTTON.height, textHeight(text, WIDTH - widthOf(button) - BUTTON.besideText))
        : textHeight(text, WIDTH),
    ),
    ...(screen.rows ?? []).map((row) => {
      if (isMenu(row)) return row.entries.length > 0 ? MENU_HEIGHT : 0;
      return rowsFor(buttonsIn(row).map(widthOf), BUTTON.gap, WIDTH) * (BUTTON.height + BUTTON.gap) - BUTTON.gap;
    }),
  ];
  return FRAME[kind] - GAP + sum(heights, (height) => (height > 0 ? height + GAP : 0));
}

/** How many rows a text takes once it has wrapped. */
export function rowsOf(text: Text, reading: Reading): number {
  return sum(setLines(text, WIDTH, reading), ({ rows }) => rows);
}

function heightOfPicture(picture: Picture): number {
  switch (picture.kind) {
    case "crop":
      return WIDTH / (picture.shape === "tall" ? 1.5 : 2);
    case "board":
      return heightOfBoard(picture);
    case "animation":
      return picture.frames[0]?.kind === "crop" ? heightOfPicture(picture.frames[0]) : PICTURE.board;
    case "chart":
    case "podium":
      return PICTURE[picture.kind];
    case "comparison":
      return PICTURE.comparison;
    case "standings":
      return PICTURE.ranking + picture.rows.length * PICTURE.rank;
    case "hand":
      return WAYBILLS.banner + Math.ceil(picture.cards.length / WAYBILLS.perRow) * WAYBILLS.row;
    default:
      return PICTURE.board;
  }
}

function heightOfBoard({ view, squarish }: BoardPicture): number {
  const { width, height } = landOf(view.map, PICTURE.landMargin);
  return Math.min(PICTURE.bands + (WIDTH * height) / width, squarish ? PICTURE.board : Infinity);
}

function setLines(text: Text, width: number, { language, people }: Reading): { rows: number; height: number }[] {
  const nameOf = (id: string | undefined): string | undefined => people?.find(({ userId }) => userId === id)?.name;
  return asMarkdown(text, language)
    .split("\n")
    .map((line) => {
      const { prefix, height, scale } = TYPES.find((type) => line.startsWith(type.prefix)) ?? BODY_TYPE;
      const shown = line
        .slice(prefix.length)
        .replace(/\*\*|[`\\]/g, "")
        .replace(/<(?:@(\d+)|[@#t][^>]+)>/g, (_, id?: string) => (nameOf(id) ? `M${nameOf(id)}` : UNKNOWN_WORDS));
      return { rows: rowsFor(shown.split(" ").map(widthOfText), widthOfText(" "), width / scale), height };
    });
}

/** How many rows it takes to set things of these widths one after another. */
function rowsFor(widths: readonly number[], gap: number, room: number): number {
  let rows = 0;
  let left = -Infinity;
  for (const width of widths) {
    if (width <= left) left -= width + gap;
    else {
      rows += Math.max(1, Math.ceil(width / room));
      left = room - (width % room) - gap;
    }
  }
  return rows;
}

function widthOfText(text: string): number {
  return sum(text.match(/[^\uFE0F]/gu) ?? [], (character) => {
    if (/[\p{Extended_Pictographic}\p{Ideographic}]/u.test(character)) return 23;
    if (/[\s.,:;·'’!()ijlI]/.test(character)) return 4.5;
    if (/[mwMW…—→]/.test(character)) return 14;
    return /[ftr]/.test(character) ? 6 : /\p{Ll}/u.test(character) ? 9 : 10.3;
  });
}
