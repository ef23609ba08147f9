import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/util/package-path.ts";
import { casePath, caseRecord } from "../support/games.ts";
import { run } from "../support/process.ts";
import { tempFolder } from "../support/table.ts";

const JAPAN = packagePath("maps/japan.json");
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("replay --json prints one line for each file, in order, and exits 1 if any was refused", () => {
  expect(run(["replay", casePath("whole-game-3-players")])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("won by"),
  });
  const result = run([
    "replay",
    casePath("worked-example"),
    casePath("refused-loops"),
    JAPAN,
    "no-such-file",
    "--json",
  ]);
  expect(linesOf(result)).toMatchObject([
    caseRecord("worked-example").expect,
    {
      refused: {
        ...caseRecord("refused-loops").expect.refused,
        code: "loops",
        message: expect.stringContaining("cannot return"),
      },
    },
    { error: { message: expect.stringContaining("seats: is missing") } },
    { error: { message: "Cannot read it: no such file or directory." } },
  ]);
  expect([result.status, /^\s+at /m.test(result.stderr)]).toEqual([1, false]);
});

test("render draws the board after a move, and map preview a map", () => {
  const [early, late, map] = ["early", "late", "map"].map((name) => join(tempFolder(), `${name}.png`));
  const record = casePath("whole-game-5-players");
  run(["render", record, "--move", "10", "--out", early]);
  run(["render", record, "--out", late]);
  run(["map", "preview", JAPAN, "--out", map]);
  expect([early, late, map].map((path) => readFileSync(path).toString("latin1", 1, 4))).toEqual(["PNG", "PNG", "PNG"]);
  expect(readFileSync(early).equals(readFileSync(late))).toBe(false);
  expect(run(["render", record, "--move", "9999", "--out", late])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--move is too large"),
  });
});

test("map check exits 0 or 1", () => {
  const broken = join(tempFolder(), "broken.json");
  writeFileSync(broken, readFileSync(JAPAN, "utf8").replace('"M3"', '"A1"'));
  expect(run(["map", "check", JAPAN]).status).toBe(0);
  expect(run(["map", "check", broken, JAPAN])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Sapporo on A1 is in water"),
  });
});

test("simulate rotates seats, repeats from its seed, and writes records that replay", () => {
  const [first, second] = [tempFolder(), tempFolder()];
  const simulate = (out) =>
    run([
      "simulate",
      "--players",
      "normal,automa,random",
      "--games",
      "3",
      "--seed",
      "7",
      "--map",
      "alps",
      "--out",
      out,
      "--json",
    ]);
  const read = (folder) => readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const result = simulate(first);
  expect(linesOf(result)).toMatchObject([
    { games: 3, unfinished: 0, players: [{ name: "normal" }, { name: "automa" }, { name: "random", wins: 0 }] },
  ]);
  expect([simulate(second).stdout, read(second)]).toEqual([result.stdout, read(first)]);
  expect(read(first).map((json) => JSON.parse(json).seats[0].name)).toEqual(["normal", "random", "automa"]);
  expect(run(["replay", ...readdirSync(first).map((file) => join(first, file))]).status).toBe(0);
  expect(run(["simulate", "--players", "normal,genius"]).stderr).toContain("--players takes two to five");
});
