import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import type { Problem } from "./problems.ts";
import type { Reading } from "./reading.ts";

/** How the files begin that people attach by mistake. */
const NOT_TEXT: readonly (readonly [RegExp, Problem])[] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftyp)/s, { code: "file.picture" }],
  [/^(PK\p{Cc}{2}|\xd0\xcf\p{Cc}\xe0)/u, { code: "file.workbook" }],
];

/** A file's text, as editors and spreadsheets save it or as it is copied from a chat. */
export function readText(bytes: Uint8Array): Reading<string> {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const [, problem] = NOT_TEXT.find(([pattern]) => pattern.test(start)) ?? [];
  if (problem) return { ok: false, problems: [problem] };
  const text = unfenced(legacyHookDecode(bytes, unmarkedEncoding(bytes)));
  return text.trim() === "" ? { ok: false, problems: [{ code: "file.empty" }] } : { ok: true, value: text };
}

/** For a file with no byte-order mark. Ours begin with ASCII, so a zero byte means UTF-16. Old Notepads save "ANSI". */
function unmarkedEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0) return "utf-16be";
  if (bytes[1] === 0) return "utf-16le";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Blanks out the code fence that comes along from a chat, so that lines and columns keep their numbers. */
function unfenced(text: string): string {
  const blank = (fence: string): string => fence.replace(/\S/g, " ");
  return text.trimEnd().replace(/^\s*`+\w*|`{1,4}$/g, blank);
}
