import type { Event } from "../engine/event.ts";
import { BANK, hexOfPlacement } from "../engine/move.ts";
import type { PublicView } from "../engine/view.ts";
import type { Contract, GameMap, Hex, Seat } from "../engine/vocabulary.ts";
import type { Icon } from "../text/icons.ts";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";
import type { Marks } from "./marks.ts";

export type { Marks };

export interface BoardPicture {
  readonly kind: "board";
  readonly view: PublicView;
  readonly names: readonly Text[];
  readonly marks: Marks;
  /** Cities whose names are called out, large enough to read inline. Beyond twelve, the earliest. */
  readonly named?: readonly Hex[];
  /** Pads a tall map at its sides, so that a phone has room for buttons below it. */
  readonly squarish?: boolean;
  /** Makes this a final score with these seats starred, whatever the position says. */
  readonly winners?: readonly Seat[];
}

/** A part of the board, made to be read on a phone without opening it. */
export interface CropPicture {
  readonly kind: "crop";
  readonly view: PublicView;
  readonly marks: Marks;
  /** The hexes to show; if not all fit, the earliest. With none it shows the named cities, or else the map. */
  readonly focus: readonly Hex[];
  /** Cities to label, or to point to from the edge. Most important first, and up to about eight. */
  readonly named: readonly Hex[];
  /** 2:1, which is the default, or 3:2. */
  readonly shape?: "wide" | "tall";
  /** Shows the surroundings too, however small the focus is. */
  readonly overview?: boolean;
}

export interface EmojiPicture {
  readonly kind: "emoji";
  readonly icon: Icon;
}

export interface MapPicture {
  readonly kind: "map";
  readonly map: GameMap;
  /** Hexes to mark, in red and in amber. */
  readonly faults?: readonly Hex[];
  readonly warnings?: readonly Hex[];
}

/** A whole deck, to be checked card by card. */
export interface DeckPicture {
  readonly kind: "deck";
  readonly cards: readonly { readonly card: Contract; readonly copies: number }[];
}

export interface CardFace {
  readonly contract: Contract;
  readonly price: number;
  readonly lacks: "link" | "money" | null;
  /** For each good, whether it would come from the bank. */
  readonly fromBank: readonly boolean[];
}

export interface HandPicture {
  readonly kind: "hand";
  readonly banner: Text;
  readonly cards: readonly CardFace[];
}

export interface ChartPicture {
  readonly kind: "chart";
  /** Points after each round unless it says otherwise: chances in percent after each turn, or a rating after each game. */
  readonly subject?: "chances" | "rating";
  readonly names: readonly Text[];
  /** Every seat's figure at the start, then after each step. */
  readonly points: readonly (readonly number[])[];
  /** Steps on a seat's line that are numbered, from 1. */
  readonly pins?: readonly { readonly seat: Seat; readonly step: number }[];
}

/** Two crops, each under a caption: what was played, and what would have been better. */
export interface ComparisonPicture {
  readonly kind: "comparison";
  readonly sides: readonly { readonly caption: Text; readonly crop: CropPicture }[];
}

export interface AnimationPicture {
  readonly kind: "animation";
  /** All of one size. */
  readonly frames: readonly BoardPicture[] | readonly CropPicture[];
  /** In milliseconds, for each frame but the last. */
  readonly frameTime?: number;
}

export interface RankingRow {
  readonly place: number;
  readonly name: Text;
  readonly figures: readonly Text[];
  readonly own: boolean;
}

export interface RankingPicture {
  readonly kind: "standings" | "podium";
  readonly title: Text;
  readonly subtitle: Text;
  readonly headings: readonly Text[];
  readonly rows: readonly RankingRow[];
}

/** All that a picture needs, as plain data that can be sent to a worker and hashed. */
export type Picture =
  | BoardPicture
  | CropPicture
  | EmojiPicture
  | MapPicture
  | HandPicture
  | DeckPicture
  | ChartPicture
  | ComparisonPicture
  | AnimationPicture
  | RankingPicture;

export interface RenderJob {
  readonly picture: Picture;
  readonly language: Language;
}

/** The hexes that some events changed. */
export function changedBy(events: readonly Event[]): Hex[] {
  const hexes = events.flatMap((event) => {
    if (event.did === "track") return event.steps.map(hexOfPlacement);
    if (event.did === "fulfil") return event.deliveries.flatMap(({ from }) => (from === BANK ? [] : [from]));
    return event.did === "factory" ? [event.city] : [];
  });
  return [...new Set(hexes)];
}

/** The cities that the words for some events mention. */
export function citiesIn(events: readonly Event[]): Hex[] {
  const cities = events.flatMap((event) => {
    if (event.did === "track") return event.finished.flatMap(({ from, to }) => [from, to]);
    if (event.did === "fulfil") return [...event.emptied, ...changedBy([event])];
    return event.did === "factory" ? [event.city] : [];
  });
  return [...new Set(cities)];
}
