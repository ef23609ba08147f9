import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { printParseErrorCode, visit } from "jsonc-parser";
import type { Problem } from "./problems.ts";
import { type Reading, unlessProblems } from "./reading.ts";

const DEEPEST_NESTING = 32;

/** Reads JSON as people's editors save it, and names the line of a syntax error. */
export function readJson(bytes: Uint8Array): Reading<unknown> {
  const text = unfenced(legacyHookDecode(bytes, unmarkedEncoding(bytes)));
  if (text.trim() === "") return { ok: false, problems: [{ code: "file.empty" }] };
  const problems = inspect(text);
  try {
    return unlessProblems<unknown>(JSON.parse(text), problems);
  } catch {
    return { ok: false, problems: problems.length > 0 ? problems : [syntaxError(0, 0, "")] };
  }
}

/** For a file with no byte-order mark. JSON begins with ASCII, so a zero byte means UTF-16. Old Notepads save "ANSI". */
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

class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super();
  }
}

/** Finds the first syntax error, and any key given twice, which `JSON.parse` would silently overwrite. */
function inspect(text: string): Problem[] {
  const problems: Problem[] = [];
  const open: Set<string>[] = [];
  const descend = (): void => {
    if (open.push(new Set()) > DEEPEST_NESTING) throw new Unreadable({ code: "file.too-deep" });
  };
  const ascend = (): void => void open.pop();
  try {
    visit(
      text,
      {
        onObjectBegin: descend,
        onArrayBegin: descend,
        onObjectEnd: ascend,
        onArrayEnd: ascend,
        onObjectProperty(name, _offset, _length, line) {
          const key = name.trim().toLowerCase();
          if (open.at(-1)?.has(key)) problems.push({ code: "file.key-twice", line: line + 1, name: name.slice(0, 40) });
          open.at(-1)?.add(key);
        },
        onError(code, offset, _length, line, column) {
          const fenced = text[offset] === "`" || text.includes("\n```");
          throw new Unreadable(syntaxError(line, column, fenced ? "CodeFence" : printParseErrorCode(code)));
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    problems.push(error.problem);
  }
  return problems;
}

function syntaxError(line: number, column: number, hint: string): Problem {
  return { code: "file.syntax", line: line + 1, column: column + 1, hint };
}
