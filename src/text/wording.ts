import { IntlMessageFormat } from "intl-messageformat";
import { UNICODE_ICONS } from "./icons.ts";
import type { Key, Language } from "./languages.ts";
import { CATALOGUES } from "./languages.ts";
import type { Rich, Text } from "./phrase.ts";

/** Where words are shown: a terminal, a Discord message. */
export interface Medium {
  /** Whether it understands the `**` and backticks in the catalogues' sentences. */
  readonly markdown: boolean;
  /** Makes a bare string, which may be a user's, safe to show. */
  readonly escape: (text: string) => string;
  readonly show: (rich: Rich, word: (text: Text) => string) => string;
}

const PLAIN: Medium = {
  markdown: false,
  escape: (text) => text,
  show(rich, word) {
    if ("style" in rich) return word(rich.text);
    if ("icon" in rich) return UNICODE_ICONS[rich.icon];
    if ("time" in rich) return new Date(rich.time).toISOString();
    return `${rich.mention === "channel" ? "#" : "@"}${rich.id}`;
  },
};

const listFormats = new Map<string, Intl.ListFormat>();
const formats = new Map<string, IntlMessageFormat>();

/** For labels, pictures, files and the terminal. */
export function asPlain(text: Text, language: Language = "en"): string {
  return wordIn(PLAIN, text, language);
}

export function wordIn(medium: Medium, text: Text, language: Language): string {
  if (typeof text === "number") return String(text);
  if (typeof text === "string") return medium.escape(text);
  const inner = (part: Text): string => wordIn(medium, part, language);
  if ("parts" in text) return text.parts.map(inner).join(text.separator);
  if ("list" in text) return listFormatOf(text.type, language).format(text.list.map(inner));
  if (!("key" in text)) return medium.show(text, inner);
  const facts = Object.entries(text.facts).map(([name, fact]) => [name, typeof fact === "number" ? fact : inner(fact)]);
  return String(formatOf(text.key, language, medium.markdown).format(Object.fromEntries(facts)));
}

function formatOf(key: Key, language: Language, markdown: boolean): IntlMessageFormat {
  const id = `${language} ${markdown} ${key}`;
  let format = formats.get(id);
  if (!format) {
    const sentence = CATALOGUES[language][key];
    const source = markdown ? sentence : sentence.replace(/\*\*|`/g, "");
    format = new IntlMessageFormat(source, language, undefined, { ignoreTag: true });
    formats.set(id, format);
  }
  return format;
}

function listFormatOf(type: Intl.ListFormatType, language: Language): Intl.ListFormat {
  const format = listFormats.get(type + language) ?? new Intl.ListFormat(language, { type });
  listFormats.set(type + language, format);
  return format;
}
