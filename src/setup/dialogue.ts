import type { Medium } from "../text/formatting.ts";
import type { Language } from "../text/languages.ts";
import { type Phrase, say, type Text } from "../text/phrase.ts";
import { wordIn } from "../text/wording.ts";
import type { Choice, Field, Part, Span } from "./page/protocol.ts";

export const STEPS = ["token", "application", "channel", "board", "finish"] as const;
export type Step = (typeof STEPS)[number];

export interface Page {
  readonly step: Step | "done";
  readonly title: Text;
  /** Parts that do not apply can be left in place as `false`. */
  readonly parts: readonly (Part<Text> | false | undefined)[];
}

/** How the steps talk to the host. A web page is one way, and a terminal the other. */
export interface Dialogue {
  readonly language: Language;
  /** Shows a page that asks nothing, as while something is being done. */
  show(page: Page): void;
  /** Resolves with undefined if `signal` withdraws the question. */
  choose<Value extends string>(
    page: Page,
    choices: readonly Choice<Text, Value>[],
    signal?: AbortSignal,
  ): Promise<Value | undefined>;
  /** Resolves with what was typed in each field. */
  fill(page: Page, fields: readonly Field<Text>[]): Promise<readonly string[]>;
}

/** The host has left a question, as with Ctrl+C. */
export class Left extends Error {}

export function part(kind: Exclude<Part<Text>["kind"], "link">, words: Text): Part<Text> {
  return { kind, words };
}

export function link(words: Text, url: string): Part<Text> {
  return { kind: "link", words, url };
}

export function partsOf({ parts }: Page): Part<Text>[] {
  return parts.filter((it) => it !== false && it !== undefined);
}

export function numberOf({ step }: Page): number {
  return step === "done" ? STEPS.length : STEPS.indexOf(step);
}

export function placeOf(page: Page): Phrase {
  return page.step === "done"
    ? say("setup.done")
    : say("setup.place", { step: numberOf(page) + 1, steps: STEPS.length });
}

const MARKED: Medium = {
  markdown: true,
  escape: (text) => text.replace(/[\\*`]/g, "\\$&"),
  show: (rich, word) => ("style" in rich ? `**${word(rich.text)}**` : ""),
};

/** Words a text as runs of plain, bold and code. A name can hold no markup. */
export function spansOf(text: Text, language: Language): Span[] {
  const runs = wordIn(MARKED, text, language).matchAll(/(\*\*|`|)((?:\\[^]|[^\\*`])+)\1/g);
  return [...runs].map(([, mark, run = ""]) => ({
    text: run.replace(/\\([^])/g, "$1"),
    style: mark === "**" ? "bold" : mark === "`" ? "code" : undefined,
  }));
}
