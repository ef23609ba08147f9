import type { z } from "zod";
import type { FieldProblem, Problem } from "./problems.ts";

/** A file's content, or every mistake that was found in it. */
export type Reading<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problems: Problem[] };

export function unlessProblems<T>(value: T, problems: Problem[]): Reading<T> {
  return problems.length > 0 ? { ok: false, problems } : { ok: true, value };
}

export function readWith<T>(schema: z.ZodType<T>, input: unknown): Reading<T> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return { ok: true, value: parsed.data };
  const problems = parsed.error.issues.map(
    (issue): Problem => ({ code: "file.problem", place: placeOf(issue.path), problem: problemOf(issue) }),
  );
  return { ok: false, problems };
}

/** Messages that a schema may give its own checks. */
export const FIELD_ERRORS = {
  hex: "field.hex",
  id: "field.id",
  placement: "field.placement",
} as const satisfies Record<string, FieldProblem["code"]>;

function placeOf(path: readonly PropertyKey[]): string | null {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step).slice(0, 40)}`));
  return path.length === 0 ? null : steps.join("").replace(/^\./, "");
}

function problemOf(issue: z.core.$ZodIssue): FieldProblem {
  const own = Object.values(FIELD_ERRORS).find((key) => key === issue.message);
  if (own) return { code: own };
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? { code: "field.missing" } : { code: "field.type", type: issue.expected };
    case "invalid_value":
      return { code: "field.one-of", values: issue.values.map(String) };
    case "too_big":
      return { code: "field.too-big", kind: issue.origin, limit: Number(issue.maximum) };
    case "too_small":
      return { code: "field.too-small", kind: issue.origin, limit: Number(issue.minimum) };
    case "invalid_key":
      return issue.issues[0] ? problemOf(issue.issues[0]) : { code: "field.invalid" };
    case "invalid_union":
      return "options" in issue && issue.options
        ? { code: "field.one-of", values: issue.options.map(String) }
        : { code: "field.invalid" };
    default:
      return { code: "field.invalid" };
  }
}
