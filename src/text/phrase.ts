import type { GetICUArgs } from "@schummar/icu-type-parser";
import type { en } from "./en/index.ts";
import type { Icon } from "./icons.ts";
import type { Key } from "./languages.ts";

/**
 * Something to say, not yet in any language. A bare string is always data, such as a person's name:
 * it is escaped wherever markup would be read, so nobody can forget to.
 */
export type Text = Phrase | string | number;

export type Phrase =
  | { readonly key: Key; readonly facts: Facts }
  | { readonly parts: readonly Text[]; readonly separator: string }
  | { readonly list: readonly Text[]; readonly type: "conjunction" | "disjunction" }
  | Rich;

/** What each medium shows in its own way. */
export type Rich =
  | { readonly style: "bold" | "small" | "heading"; readonly text: Text }
  | { readonly mention: "user" | "role" | "channel"; readonly id: string }
  | { readonly icon: Icon }
  /** An address of the bot's own making, to be copied. */
  | { readonly url: string }
  | { readonly time: number; readonly relative: boolean };

export type Facts = Readonly<Record<string, Text>>;

type FactsOf<K extends Key> = GetICUArgs<(typeof en)[K], { ICUArgument: Text; ICUNumberArgument: number }>;

/** The keys whose sentences need no facts. */
export type BareKey = { [K in Key]: (typeof en)[K] extends `${string}{${string}` ? never : K }[Key];

/** Parts that do not apply can be left in place as `false`, `null` or `undefined`. */
export type Parts = readonly (Text | false | null | undefined)[];

export function say(key: BareKey): Phrase;
export function say<K extends Key>(key: K, facts: FactsOf<K>): Phrase;
export function say(key: Key, facts: Facts = {}): Phrase {
  return { key, facts };
}

export function joined(parts: Parts, separator: string): Phrase {
  return { parts: parts.filter((part) => part !== false && part !== null && part !== undefined), separator };
}

export const lines = (parts: Parts): Phrase => joined(parts, "\n");
export const spaced = (parts: Parts): Phrase => joined(parts, " ");
export const dotted = (parts: Parts): Phrase => joined(parts, " · ");
export const allOf = (list: readonly Text[]): Phrase => ({ list, type: "conjunction" });
export const oneOf = (list: readonly Text[]): Phrase => ({ list, type: "disjunction" });

export const bold = (text: Text): Phrase => ({ style: "bold", text });
export const small = (text: Text): Phrase => ({ style: "small", text });
export const heading = (text: Text): Phrase => ({ style: "heading", text });
export const bullet = (text: Text): Phrase => joined(["• ", text], "");

/** The bare strings in a text, such as names, in order. */
export function stringsIn(text: Text): string[] {
  if (typeof text !== "object") return typeof text === "string" ? [text] : [];
  if ("parts" in text) return text.parts.flatMap(stringsIn);
  if ("list" in text) return text.list.flatMap(stringsIn);
  if ("facts" in text) return Object.values(text.facts).flatMap(stringsIn);
  return "text" in text ? stringsIn(text.text) : [];
}
