import { IntlMessageFormat } from "intl-messageformat";
import { CATALOGUES, type Key, type Language } from "./languages.ts";
import type { Text } from "./phrase.ts";

type Style = "markdown" | "plain";

const formats = new Map<string, IntlMessageFormat>();

/** For message content, where Discord reads markdown. */
export function asMarkdown(text: Text, language: Language): string {
  return word(text, language, "markdown");
}

/** For labels, pictures, files and the terminal. */
export function asPlain(text: Text, language: Language = "en"): string {
  return word(text, language, "plain");
}

/** Cuts text to `limit` UTF-16 units without splitting a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Puts a name on one line, without the invisible characters that could reorder the text around it. */
export function tidyName(name: string): string {
  return name
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\p{Cs}]/gu, "")
    .trim();
}

function word(text: Text, language: Language, style: Style): string {
  if (typeof text === "number") return String(text);
  if (typeof text === "string") return style === "markdown" ? escapeMarkdown(text) : text;
  const inner = (part: Text): string => word(part, language, style);
  if ("parts" in text) return text.parts.map(inner).join(text.separator);
  if ("list" in text) return new Intl.ListFormat(language, { type: text.type }).format(text.list.map(inner));
  if ("markup" in text) return style === "markdown" ? text.markup : inner(text.plain);
  const facts = Object.entries(text.facts).map(([name, fact]) => [name, typeof fact === "number" ? fact : inner(fact)]);
  return String(formatOf(text.key, language, style).format(Object.fromEntries(facts)));
}

function formatOf(key: Key, language: Language, style: Style): IntlMessageFormat {
  const id = `${language} ${style} ${key}`;
  let format = formats.get(id);
  if (!format) {
    const sentence = CATALOGUES[language][key];
    const source = style === "plain" ? sentence.replace(/\*\*|`/g, "") : sentence;
    format = new IntlMessageFormat(source, language, undefined, { ignoreTag: true });
    formats.set(id, format);
  }
  return format;
}

function escapeMarkdown(text: string): string {
  // A zero-width space breaks up what a backslash does not: mentions of everyone, and links.
  return text
    .replace(/[\\*_~`|[\]<>]|^[#+-]/g, "\\$&")
    .replace(/^(\d+)\.(?= )/, "$1\\.")
    .replace(/@(?=everyone|here)|:(?=\/\/)|discord\.(?=gg)/gi, "$&\u200B");
}
