import { de } from "./de/index.ts";
import { en } from "./en/index.ts";

export type Key = keyof typeof en;

/** A language must word every key, or the build fails. */
export type Catalogue = Readonly<Record<Key, string>>;

/** Keyed by Discord's locale code, without its region. */
export const CATALOGUES = { en, de } as const satisfies Record<string, Catalogue>;

export type Language = keyof typeof CATALOGUES;

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(CATALOGUES, code);
}

export const LANGUAGES: readonly Language[] = Object.keys(CATALOGUES).filter(isLanguage);

export function languageOf(locale: string | null | undefined): Language {
  const code = locale?.split("-")[0] ?? "";
  return isLanguage(code) ? code : "en";
}

export function isKey(key: string): key is Key {
  return Object.hasOwn(en, key);
}

/** The words that any language lists under a key, so that people can type in their own. */
export function wordsFor(key: Key): string[] {
  return Object.values(CATALOGUES).flatMap((catalogue) => catalogue[key].split(" "));
}
