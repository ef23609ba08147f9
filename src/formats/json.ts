import { getNodeValue, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { must } from "../engine/lists.ts";
import type { Problem } from "./problems.ts";
import type { Reading } from "./reading.ts";
import { readText } from "./text.ts";

const DEEPEST_NESTING = 32;
const LENIENCE = { allowTrailingComma: true };

/** Reads JSON as people write it, with comments and trailing commas, and names the line of a syntax error. */
export function readJson(bytes: Uint8Array): Reading<unknown> {
  const text = readText(bytes);
  if (!text.ok) return text;
  const problems = inspect(text.value);
  if (problems.length > 0) return { ok: false, problems };
  return { ok: true, value: getNodeValue(must(parseTree(text.value, [], LENIENCE))) };
}

class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super();
  }
}

/** Finds the first syntax error, and any key given twice, which would silently be overwritten. */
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
      LENIENCE,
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
