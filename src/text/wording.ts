import { Formatter, type Medium } from "./formatting.ts";
import { UNICODE_ICONS } from "./icons.ts";
import type { Language } from "./languages.ts";
import { CATALOGUES, LANGUAGES } from "./languages.ts";
import type { Text } from "./phrase.ts";
import { allOf, say } from "./phrase.ts";

const PLAIN: Medium = {
  markdown: false,
  escape: (text) => text,
  show(rich, word) {
    if ("style" in rich) return word(rich.text);
    if ("url" in rich) return rich.url;
    if ("icon" in rich) return UNICODE_ICONS[rich.icon];
    if ("time" in rich) return new Date(rich.time).toISOString();
    return `${rich.mention === "channel" ? "#" : "@"}${rich.id}`;
  },
};

const formatters = new Map<Language, Formatter>();

/** For labels, pictures, files and the terminal. */
export function asPlain(text: Text, language: Language = "en"): string {
  return wordIn(PLAIN, text, language);
}

/** A language's first sentence takes tens of milliseconds, which are better spent before anyone is waiting. */
export function loadLanguages(): void {
  for (const language of LANGUAGES) asPlain(allOf([say("time.days", { days: 2 })]), language);
}

export function wordIn(medium: Medium, text: Text, language: Language): string {
  const formatter = formatters.get(language) ?? new Formatter(language, CATALOGUES[language]);
  formatters.set(language, formatter);
  return formatter.word(medium, text);
}
