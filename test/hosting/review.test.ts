import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { explanationOf } from "../../src/bot/failures.ts";
import { reviewFile } from "../../src/cli/review.ts";
import { range } from "../../src/engine/lists.ts";
import { writeRecord } from "../../src/formats/record.ts";
import { asPlain } from "../../src/text/wording.ts";
import { card, casePath, smallGame } from "../support/games.ts";
import { run } from "../support/process.ts";
import { tempFolder } from "../support/table.ts";

const { rules, map, tiles } = smallGame({ cities: { A1: "black", C1: "purple", E1: "black", G3: "purple" } });
const deck = range(30).map((n) => card(n + 1, ["black"], { points: 3 }));
const record = { rules, map, tiles, spare: [], seats: [{ name: "Ada" }, { name: "Ben" }], deck };
const idle = [0, 0, 1, 1].map((seat) => ({ seat, do: "money" }));
const finished = { ...record, moves: [...idle, ...idle], endedEarly: { round: 2 } };

function fileOf(content) {
  const path = join(tempFolder(), "game.json");
  writeFileSync(path, writeRecord(content));
  return path;
}

afterEach(() => vi.restoreAllMocks());

test("review --json prints one line, with the mistakes of the seat asked for", () => {
  const { status, stdout } = run(["review", fileOf(finished), "--seat", "1", "--json"]);
  expect([status, stdout.trim().split("\n").length]).toEqual([0, 1]);
  const { chances, mistakes } = JSON.parse(stdout);
  expect(chances).toHaveLength(5);
  expect(mistakes).toContainEqual(expect.objectContaining({ seat: 1, cost: expect.any(Number) }));
  expect(new Set(mistakes.flatMap(({ seat, better }) => [seat, better.seat]))).toEqual(new Set([1]));
});

test("without --json it is a table of chances, the story, and each lesson with its better turn", () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  reviewFile(fileOf(finished), { seat: 0 });
  expect(write.mock.calls.join("")).toMatch(/Start +\d+% +\d+%\n.+Ada scored 3.+Played: took \$3.+\n +Better: .+• /s);
});

test.each([
  ["an unfinished game", () => fileOf({ ...record, moves: idle }), {}, "is not finished: it stops in round 2"],
  [
    "solo",
    () =>
      fileOf({
        ...record,
        rules: { version: 1, mode: "solo" },
        seats: range(5).map(() => ({ name: "A" })),
        moves: [],
      }),
    {},
    "is a solo game",
  ],
  ["a seat too high", () => fileOf(finished), { seat: 2 }, "no seat 2. Give --seat a number from 0 to 1"],
  ["an illegal move", () => casePath("refused-loops"), {}, "is not allowed"],
  ["a missing file", () => "no-such-file", {}, "Cannot read it"],
])("review refuses %s", async (_, path, options, words) => {
  const why = await Promise.resolve()
    .then(() => reviewFile(path(), options))
    .catch(explanationOf);
  expect(asPlain(why)).toContain(words);
});
