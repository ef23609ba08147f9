import { printParseErrorCode, visit } from "jsonc-parser";
import type { Problem } from "./problems.ts";
import { type Reading, unlessProblems } from "./reading.ts";

const DEEPEST_NESTING = 32;

/** Reads JSON as people's editors save it, and names the line of a syntax error. */
export function readJson(bytes: Uint8Array): Reading<unknown> {
  const text = decode(bytes);
  if (text.trim() === "") return { ok: false, problems: [{ code: "file.empty" }] };
  const problems = inspect(text);
  try {
    return unlessProblems<unknown>(JSON.parse(text), problems);
  } catch {
    return { ok: false, problems: problems.length > 0 ? problems : [syntaxError(0, 0, "")] };
  }
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Older Notepads save "ANSI".
    return new TextDecoder("windows-1252").decode(bytes);
  }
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
        onError(code, _offset, _length, line, column) {
          throw new Unreadable(syntaxError(line, column, printParseErrorCode(code)));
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
