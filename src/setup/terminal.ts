import { styleText } from "node:util";
import { intro, isCancel, log, outro, password, select, text } from "@clack/prompts";
import type { Language } from "../text/languages.ts";
import { dotted, say, type Text } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { type Dialogue, Left, type Page, partsOf, placeOf, spansOf } from "./dialogue.ts";
import type { Choice, Field, Part } from "./page/protocol.ts";

const SYMBOLS = {
  good: styleText("green", "✓"),
  bad: styleText("red", "✗"),
  warning: styleText("yellow", "!"),
  waiting: styleText("dim", "…"),
} as const;
const WIDEST = 100;
const MOST_CHOICES_SHOWN = 12;

/** Shows the steps in a terminal. That cannot redraw a page, so it prints only the parts that are new. */
export class TerminalDialogue implements Dialogue {
  private heading = "";
  /** The parts under this heading that have been printed, by their text. */
  private readonly printed = new Map<string, Part<Text>["kind"]>();

  constructor(readonly language: Language) {
    intro(this.plain(say("setup.title")));
  }

  show(page: Page): void {
    const heading = this.plain(dotted([placeOf(page), page.title]));
    if (heading !== this.heading) {
      this.heading = heading;
      this.printed.clear();
      log.step(styleText("bold", heading));
    }
    let tasks = 0;
    for (const part of partsOf(page)) {
      const words = this.wrapped(
        part.kind === "task" ? `${++tasks}. ${this.styled(part.words)}` : this.styled(part.words),
      );
      const whole = part.kind === "link" ? `${words}:\n${styleText("cyan", printable(part.url))}` : words;
      if (this.printed.has(whole)) continue;
      this.printed.set(whole, part.kind);
      const symbol = Object.entries(SYMBOLS).find(([kind]) => kind === part.kind)?.[1];
      log.message(whole, symbol ? { symbol, spacing: 0 } : {});
    }
    if (page.step === "done") outro(this.plain(say("setup.done.log")));
  }

  async choose<Value extends string>(
    page: Page,
    choices: readonly Choice<Text, Value>[],
    signal?: AbortSignal,
  ): Promise<Value | undefined> {
    this.show(page);
    const options = choices.map(({ value, label, details }) => ({
      value,
      label: this.plain(label),
      hint: details ? this.plain(details) : undefined,
    }));
    const message = this.plain(say("setup.choose"));
    const picked = await select<string>({
      message,
      options,
      signal,
      maxItems: MOST_CHOICES_SHOWN,
      showInstructions: false,
    });
    if (signal?.aborted) return undefined;
    const answer = this.answered(picked);
    return choices.find(({ value }) => value === answer)?.value;
  }

  async fill(page: Page, fields: readonly Field<Text>[]): Promise<string[]> {
    this.show(page);
    const values: string[] = [];
    for (const { label, secret, value, example } of fields) {
      const message = this.plain(label);
      const asked = secret ? password({ message }) : text({ message, initialValue: value, placeholder: example });
      values.push(this.answered(await asked));
    }
    return values;
  }

  /** After an answer a result is news again, even if it is the same. Instructions are not. */
  private answered(answer: string | symbol | undefined): string {
    if (isCancel(answer) || typeof answer === "symbol") throw new Left();
    for (const [words, kind] of this.printed) if (kind in SYMBOLS) this.printed.delete(words);
    return answer ?? "";
  }

  private plain(words: Text): string {
    return printable(asPlain(words, this.language));
  }

  private styled(words: Text): string {
    return spansOf(words, this.language)
      .map((span) => (span.style ? styleText("bold", printable(span.text)) : printable(span.text)))
      .join("");
  }

  /** Breaks lines between words, and never inside a link. */
  private wrapped(words: string): string {
    const width = Math.min(WIDEST, process.stdout.columns || WIDEST) - 4;
    return words.replace(new RegExp(`(.{1,${width}}|\\S+)(?: +|$)`, "gm"), "$1\n").replace(/\n(\n|$)/g, "$1");
  }
}

/** Control characters in a server's name could otherwise drive the terminal. */
function printable(words: string): string {
  return words.replace(/[^\P{Cc}\n]/gu, "?");
}
