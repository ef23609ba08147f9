import addresses from "virtual:sentences";
import { signal } from "@preact/signals";
import { Formatter } from "../../text/formatting.ts";
import type { Language } from "../../text/languages.ts";
import { SECOND } from "../../util/durations.ts";

const RETRY_AFTER = 3 * SECOND;

/** Null until a language has arrived. */
export const formatter = signal<Formatter | null>(null);

let wanted: Language | undefined;

/** Fetches the page's sentences in a language. The last language stays in use until they have arrived. */
export function speak(language: Language): void {
  if (language === wanted) return;
  wanted = language;
  void load(language);
}

/** For a page that has not been told the viewer's language. */
export function speakAsBrowser(): void {
  if (!wanted) speak(navigator.languages.map((locale) => locale.slice(0, 2)).find(isLanguage) ?? "en");
}

async function load(language: Language): Promise<void> {
  if (language !== wanted) return;
  try {
    const response = await fetch(addresses[language]);
    if (!response.ok) throw new Error(`The sentences were answered with ${response.status}`);
    const loaded = new Formatter(language, await response.json());
    if (language !== wanted) return;
    formatter.value = loaded;
    document.documentElement.lang = language;
  } catch {
    setTimeout(() => void load(language), RETRY_AFTER);
  }
}

function isLanguage(code: string): code is Language {
  return Object.hasOwn(addresses, code);
}
