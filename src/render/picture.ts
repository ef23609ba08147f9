import type { Event } from "../engine/event.ts";
import { BANK, type Delivery, hexOfPlacement, type Placement } from "../engine/move.ts";
import type { PublicView } from "../engine/view.ts";
import type { Contract, GameMap, Hex, Seat } from "../engine/vocabulary.ts";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";

/** What a board points out, beyond the position itself. */
export interface Marks {
  /** Hexes to highlight, such as those of the last turn. */
  readonly changed?: readonly Hex[];
  /** Track still to be laid, drawn as a dotted line. */
  readonly plan?: { readonly seat: Seat; readonly steps: readonly Placement[] };
  readonly deliveries?: readonly Delivery[];
}

export interface BoardPicture {
  readonly kind: "board";
  readonly view: PublicView;
  readonly names: readonly Text[];
  readonly marks: Marks;
}

export interface CloseUpPicture {
  readonly kind: "close-up";
  readonly view: PublicView;
  readonly marks: Marks;
  /** The hexes that must be in the picture. */
  readonly focus: readonly Hex[];
}

export interface MapPicture {
  readonly kind: "map";
  readonly map: GameMap;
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
  /** On a phone this picture sits right above the buttons, so it repeats the money and the actions left. */
  readonly banner: Text;
  readonly cards: readonly CardFace[];
}

export interface ChartPicture {
  readonly kind: "chart";
  readonly names: readonly Text[];
  /** Every seat's points at the start, then after each round. */
  readonly points: readonly (readonly number[])[];
}

export interface AnimationPicture {
  readonly kind: "animation";
  readonly frames: readonly BoardPicture[];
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
  BoardPicture | CloseUpPicture | MapPicture | HandPicture | ChartPicture | AnimationPicture | RankingPicture;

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
