import type { z } from "zod";
import type { Key } from "../text/languages.ts";
import { oneOf, type Phrase, say } from "../text/phrase.ts";

/** A file's content, or every mistake that was found in it. */
export type Reading<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problems: Phrase[] };

export function unlessProblems<T>(value: T, problems: Phrase[]): Reading<T> {
  return problems.length > 0 ? { ok: false, problems } : { ok: true, value };
}

export function readWith<T>(schema: z.ZodType<T>, input: unknown): Reading<T> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return { ok: true, value: parsed.data };
  const problems = parsed.error.issues.map((issue) =>
    say("file.problem", { place: placeOf(issue.path), problem: wordIssue(issue) }),
  );
  return { ok: false, problems };
}

/** Messages that a schema may give its own checks. */
export const FIELD_ERRORS = {
  hex: "field.hex",
  id: "field.id",
  placement: "field.placement",
} as const satisfies Record<string, Key>;

function placeOf(path: readonly PropertyKey[]): Phrase | string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step).slice(0, 40)}`));
  return path.length === 0 ? say("file.whole") : steps.join("").replace(/^\./, "");
}

function wordIssue(issue: z.core.$ZodIssue): Phrase {
  const own = Object.values(FIELD_ERRORS).find((key) => key === issue.message);
  if (own) return say(own);
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? say("field.missing") : { key: "field.type", facts: { type: issue.expected } };
    case "invalid_value":
      return say("field.one-of", { values: oneOf(issue.values.map(String)) });
    case "too_big":
      return { key: "field.too-big", facts: { kind: issue.origin, limit: Number(issue.maximum) } };
    case "too_small":
      return { key: "field.too-small", facts: { kind: issue.origin, limit: Number(issue.minimum) } };
    case "invalid_key":
      return issue.issues[0] ? wordIssue(issue.issues[0]) : say("field.invalid");
    case "invalid_union":
      return "options" in issue && issue.options
        ? say("field.one-of", { values: oneOf(issue.options.map(String)) })
        : say("field.invalid");
    default:
      return say("field.invalid");
  }
}
