import { IntlMessageFormat } from "intl-messageformat";
import type { Catalogue, Key, Language } from "./languages.ts";
import type { Rich, Text } from "./phrase.ts";

/** Where words are shown: a terminal, a Discord message, a page. */
export interface Medium {
  /** Whether it understands the `**` and backticks in the catalogues' sentences. */
  readonly markdown: boolean;
  /** Makes a bare string, which may be a user's, safe to show. */
  readonly escape: (text: string) => string;
  readonly show: (rich: Rich, word: (text: Text) => string) => string;
}

/** Turns phrases into the words of one language. A page gives it only the sentences that the page can say. */
export class Formatter {
  private readonly formats = new Map<string, IntlMessageFormat>();
  private readonly lists = new Map<Intl.ListFormatType, Intl.ListFormat>();

  constructor(
    readonly language: Language,
    private readonly sentences: Partial<Catalogue>,
  ) {}

  word(medium: Medium, text: Text): string {
    if (typeof text === "number") return String(text);
    if (typeof text === "string") return medium.escape(text);
    const inner = (part: Text): string => this.word(medium, part);
    if ("parts" in text) return text.parts.map(inner).join(text.separator);
    if ("list" in text) return this.listOf(text.type).format(text.list.map(inner));
    if (!("key" in text)) return medium.show(text, inner);
    const facts = Object.entries(text.facts).map(([name, fact]) => [
      name,
      typeof fact === "number" ? fact : inner(fact),
    ]);
    return String(this.formatOf(text.key, medium.markdown).format(Object.fromEntries(facts)));
  }

  private formatOf(key: Key, markdown: boolean): IntlMessageFormat {
    const id = `${markdown} ${key}`;
    let format = this.formats.get(id);
    if (!format) {
      const sentence = this.sentences[key];
      if (sentence === undefined) throw new Error(`No sentence for ${key} in ${this.language}`);
      const source = markdown ? sentence : sentence.replace(/\*\*|`/g, "");
      format = new IntlMessageFormat(source, this.language, undefined, { ignoreTag: true });
      this.formats.set(id, format);
    }
    return format;
  }

  private listOf(type: Intl.ListFormatType): Intl.ListFormat {
    const format = this.lists.get(type) ?? new Intl.ListFormat(this.language, { type });
    this.lists.set(type, format);
    return format;
  }
}
