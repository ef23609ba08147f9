// What the set-up page is sent, and what it answers. `Words` are phrases in the steps, and spans once worded.

export interface Span {
  readonly text: string;
  readonly style?: "bold" | "code";
}

export type Part<Words> =
  /** Each `task` is a numbered thing to do. */
  | { readonly kind: "text" | "hint" | "task" | "good" | "bad" | "warning" | "waiting"; readonly words: Words }
  | { readonly kind: "link"; readonly words: Words; readonly url: string };

export interface Choice<Words, Value extends string = string> {
  readonly value: Value;
  readonly label: Words;
  readonly details?: Words;
  /** The way on that most people should take. */
  readonly main?: boolean;
}

export interface Field<Words> {
  readonly label: Words;
  /** It is hidden as it is typed. */
  readonly secret?: boolean;
  readonly value?: string;
  readonly example?: string;
}

/** `GET /setup/page?after=N` waits for a page whose serial is not N. */
export interface SentPage {
  readonly serial: number;
  readonly language: string;
  /** Counted from 0. After the last step it is `steps`. */
  readonly step: number;
  readonly steps: number;
  readonly place: string;
  readonly title: string;
  readonly parts: readonly Part<readonly Span[]>[];
  readonly choices: readonly Choice<string>[];
  readonly fields: readonly Field<string>[];
  readonly submit: string;
  /** What to say if the program stops answering. */
  readonly whenDown: string;
}

/** `POST /setup/answer`. `values` holds the choice, or what is in each field. */
export interface Reply {
  readonly serial: number;
  readonly values: readonly string[];
}
