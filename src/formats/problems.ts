import type { Hex, Terrain } from "../engine/vocabulary.ts";

/** What is wrong with one field of a file. */
export type FieldProblem =
  | { code: "field.missing" | "field.invalid" | "field.hex" | "field.id" | "field.placement" }
  | { code: "field.type"; type: string }
  | { code: "field.one-of"; values: readonly string[] }
  | { code: "field.too-big" | "field.too-small"; kind: string; limit: number };

/** A mistake in a file, with the facts needed to explain it in any language. */
export type Problem =
  /** `place` is a path such as `deck[3].id`, or null for the whole file. */
  | { code: "file.problem"; place: string | null; problem: FieldProblem | Problem }
  | { code: "file.empty" | "file.too-deep" | "file.picture" | "file.workbook" }
  | { code: "file.too-big"; kibibytes: number }
  | { code: "file.syntax"; line: number; column: number; hint: string }
  | { code: "file.key-twice"; line: number; name: string }
  | { code: "map.ragged"; row: number; length: number; expected: number }
  | { code: "map.bad-mark"; hex: Hex; mark: string }
  | { code: "map.city-off-land"; city: string; hex: Hex; ground: Terrain }
  | { code: "map.river-off-map" | "map.alias-astray"; hex: Hex }
  | { code: "map.name-like-hex"; name: string; hex: Hex }
  | { code: "map.name-twice"; city: string; hexes: readonly Hex[] }
  | { code: "map.name-too-long"; name: string; limit: number }
  | { code: "map.too-few-places" | "map.players-order" }
  | { code: "map.unreachable"; city: string; hex: Hex }
  | { code: "map.too-many-cities"; cities: number; tiles: number }
  | DeckTooSmall
  | { code: "deck.id-twice"; id: number }
  | { code: "deck.no-header" | "deck.no-cards" }
  | { code: "deck.unreadable"; line: number }
  | { code: "deck.column-missing" | "deck.column-twice"; column: string }
  | { code: "deck.too-many"; cards: number; limit: number }
  | { code: "deck.row"; row: number; problem: CellProblem }
  | { code: "record.seats"; solo: number }
  | { code: "record.tile-missing" | "record.tile-astray"; hex: Hex }
  | { code: "record.deck-short"; needed: number; cards: number }
  | { code: "record.head-start" | "record.solo-end" }
  | { code: "record.newer-rules"; version: number; known: number };

/** What is wrong in one row of a deck's table. `column` is the heading as it was written. */
export type CellProblem =
  | { code: "cell.extra" }
  | { code: "cell.empty"; column: string }
  | { code: "cell.not-a-number" | "cell.not-a-bonus" | "cell.not-a-symbol"; column: string; value: string }
  | { code: "cell.too-big"; column: string; value: string; limit: number }
  | { code: "cell.not-a-good"; value: string }
  | { code: "cell.goods-count"; value: string; limit: number };

/** What a file may do, though it is probably not meant or makes for a poor game. */
export type Warning =
  | { code: "file.unknown-field"; name: string }
  | { code: "file.misspelt-field"; name: string; meant: string }
  | { code: "map.scattered" }
  | { code: "map.many-spare"; spare: number }
  | { code: "map.remote" | "map.one-way-out"; city: string; hex: Hex }
  | { code: "deck.heavy"; goods: number }
  | { code: "deck.unknown-column"; column: string }
  | DeckTooSmall;

/** The hexes that a mistake or a warning is about. */
export function hexesOf(finding: Problem | Warning): readonly Hex[] {
  if ("hexes" in finding) return finding.hexes;
  return "hex" in finding ? [finding.hex] : [];
}

export type DeckTooSmall = { code: "map.deck-too-small"; cards: number; seats: number; needed: number };
