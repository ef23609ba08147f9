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
  | { code: "file.empty" | "file.too-deep" }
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
  | { code: "record.seats"; solo: number }
  | { code: "record.tile-missing" | "record.tile-astray"; hex: Hex }
  | { code: "record.deck-short"; needed: number; cards: number }
  | { code: "record.head-start" | "record.solo-end" }
  | { code: "record.newer-rules"; version: number; known: number };

export type DeckTooSmall = { code: "map.deck-too-small"; cards: number; seats: number; needed: number };
