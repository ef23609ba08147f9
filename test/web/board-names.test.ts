import { expect, test } from "vitest";
import { splitAtDifference } from "../../src/web/board/state/names.ts";

test.each([
  ["Easy AI 2", ["Easy AI 1", "Ada"], ["Easy AI", " 2"]],
  ["Anna Berg", ["Anna Adler"], ["Anna", " Berg"]],
  ["Player12", ["Player13"], ["Player", "12"]],
  ["Ada", ["Adam", "Ben"], ["", "Ada"]],
  ["Ada", ["Ada"], ["", "Ada"]],
])("a name that must be shortened keeps what tells it from the others: %s beside %s", (name, others, parts) => {
  expect(splitAtDifference(name, others)).toEqual(parts);
});
