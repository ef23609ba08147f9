import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InvalidArgumentError } from "commander";
import { reasonOf } from "../bot/failures.ts";
import type { Problem, Warning } from "../formats/problems.ts";
import type { Reading } from "../formats/reading.ts";
import { Denial } from "../text/denial.ts";
import { lines, type Phrase, say, type Text } from "../text/phrase.ts";
import { wordProblem } from "../text/problems.ts";
import { asPlain } from "../text/wording.ts";
import { makeFolder } from "../util/files.ts";

const LARGEST_FILE = 16 * 1024 * 1024;

/** Control characters in a file's text could otherwise drive the terminal. */
function printable(text: Text): string {
  return `${asPlain(text).replace(/[^\P{Cc}\n]/gu, "?")}\n`;
}

export function print(text: Text): void {
  process.stdout.write(printable(text));
}

export function warn(text: Text): void {
  process.stderr.write(printable(text));
}

/** A file's content, or its mistakes in words. */
export function readFile<T>(
  path: string,
  read: (bytes: Uint8Array) => Reading<T>,
): { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problems: Phrase[] } {
  let bytes: Uint8Array;
  try {
    if (statSync(path).size > LARGEST_FILE)
      return { ok: false, problems: [say("file.too-big", { kibibytes: LARGEST_FILE / 1024 })] };
    bytes = readFileSync(path);
  } catch (error) {
    return { ok: false, problems: [say("cli.cannot-read", { reason: reasonOf(error) })] };
  }
  const reading = read(bytes);
  return reading.ok ? reading : { ok: false, problems: reading.problems.map(wordProblem) };
}

export function wordProblems(path: string, problems: readonly Phrase[]): Phrase {
  return lines(problems.map((problem) => say("file.problem", { place: path, problem })));
}

export function wordFindings(
  path: string,
  found: { problems: readonly Problem[]; warnings: readonly Warning[] },
): Phrase {
  const warnings = found.warnings.map((it) => say("cli.warning", { warning: wordProblem(it) }));
  return wordProblems(path, [...found.problems.map(wordProblem), ...warnings]);
}

export function requireFile<T>(path: string, read: (bytes: Uint8Array) => Reading<T>): T {
  const reading = readFile(path, read);
  if (!reading.ok) throw new Denial(wordProblems(path, reading.problems));
  return reading.value;
}

export function writeFile(path: string, content: Uint8Array | string): void {
  try {
    makeFolder(dirname(path));
    writeFileSync(path, content);
  } catch (error) {
    throw new Denial(say("cli.cannot-write", { path, reason: reasonOf(error) }));
  }
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(asPlain(say("cli.whole-number", { least, most })));
  };
}

/** A channel's id, also from its mention or its link. */
export function channelId(typed: string): string {
  const id = /(\d{15,20})\W*$/.exec(typed)?.[1];
  if (!id) throw new InvalidArgumentError(asPlain(say("cli.channel-id")));
  return id;
}
